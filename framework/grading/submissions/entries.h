/* Reading an archive entry by entry, and the rules and limits for what one student may hand in.
 *
 * The messages here finish the sentence "The submission was refused: ...". */
#ifndef GRADING_SUBMISSIONS_ENTRIES_H
#define GRADING_SUBMISSIONS_ENTRIES_H

#include "base/text.h"

#include <locale.h>
#include <stdint.h>

/* Each is several times what a whole built copy of the course, with its history, needs. */
enum {
    MEGABYTE = 1 << 20,
    MAX_UNPACKED_BYTES = 256 * MEGABYTE,
    MAX_ENTRIES = 20000,
    MAX_NESTED_ARCHIVES = 4,
    LONGEST_PATH = 1024,
    LARGEST_SOURCE_FILE = MEGABYTE,
    MAX_SOURCE_BYTES = 32 * MEGABYTE,
};

typedef enum EntryKind {
    ENTRY_FILE,
    ENTRY_FOLDER,
    ENTRY_LINK,
    ENTRY_OTHER,
} EntryKind;

typedef struct ArchiveEntry {
    const char *path; /* UTF-8, with forward slashes */
    EntryKind kind;
    const char *target; /* of a link */
    int64_t size;       /* as the archive claims it */
} ArchiveEntry;

/* What one student has used of the limits. */
typedef struct Usage {
    int64_t bytes;
    int entries;
} Usage;

/* Counts the entry. False if it is past a limit, has a path that leaves the submission, or is a
 * link that could matter. (`make` leaves a harmless one, from hooke to build/hooke.) */
bool entry_admit(const ArchiveEntry *entry, Usage *usage, Problem *problem);

/* libarchive spells names in the thread's locale and drops those that it cannot. Between these
 * two calls that locale is UTF-8, whatever the user's is. */
locale_t utf8_names_begin(void);
void utf8_names_end(locale_t before);

typedef struct ArchiveReader {
    struct archive *archive;
    locale_t locale_before;
    ArchiveEntry entry;
    char *path;     /* what entry.path points into */
    bool damaged;   /* why a call was false, if not for the archive's end or a limit */
    Problem damage; /* in libarchive's words */
} ArchiveReader;

/* Close it in any case. An archive that does not open has no entries, and is damaged. */
void reader_open(ArchiveReader *reader, const char *path);
/* Steps `reader->entry` on. */
bool reader_next(ArchiveReader *reader);
/* Writes the entry's bytes to a new file. Bytes beyond the size that it claimed count too. */
bool reader_save(ArchiveReader *reader, const char *path, Usage *usage, Problem *problem);
void reader_close(ArchiveReader *reader);

#endif
