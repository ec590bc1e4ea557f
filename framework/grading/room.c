/* Asking a file system for its free space. One that does not tell is trusted. */
#include "grading/room.h"

#include "base/path.h"
#include "grading/submissions/entries.h"

#include <sys/statvfs.h>

enum {
    LEAST_ROOM = 16 * MEGABYTE /* a student takes well under one, and others are graded at the same time */
};

bool has_room(const char *folder, Problem *problem)
{
    struct statvfs disk;
    return statvfs(folder, &disk) != 0 || disk.f_blocks == 0 ||
           (uint64_t)disk.f_bavail * disk.f_frsize >= LEAST_ROOM ||
           FAIL(problem, "%s has less than %d MB free. Make room there, or set TMPDIR to another folder.",
                path_folder(folder).text, LEAST_ROOM / MEGABYTE);
}
