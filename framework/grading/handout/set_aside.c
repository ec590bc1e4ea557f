/* Setting files aside, and leaving an explanation beside them. */
#include "grading/handout/set_aside.h"

#include "platform/files.h"

#include <errno.h>
#include <stdio.h>
#include <sys/stat.h>

/* The student may never see what `hooke handout` printed. */
static const char explanation[] =
    "# Your earlier edits\n\n"
    "You had edited or added these files when a new handout reorganised the framework. They would no longer\n"
    "build, so they were moved here unchanged, each under the path that it had. Nothing here is compiled.\n\n"
    "If you still need a change, make it again in the new framework. [The map of the "
    "code](../docs/code-map.md)\n"
    "shows where things are. Delete this folder when you are done with it.\n";

static bool is_taken(const char *folder, const char *name)
{
    struct stat status;
    return lstat(path_of("%s/%s", folder, name).text, &status) == 0;
}

bool set_file_aside(const char *folder, const char *name, Strings *moved, Problem *problem)
{
    Path new_name = path_of(SET_ASIDE_FOLDER "/%s", name);
    for (int number = 2; is_taken(folder, new_name.text); number++)
        new_name = path_of(SET_ASIDE_FOLDER "/%s.%d", name, number);
    const Path from = path_of("%s/%s", folder, name);
    const Path to = path_of("%s/%s", folder, new_name.text);
    const Path readme = path_of("%s/" SET_ASIDE_FOLDER "/README.md", folder);
    if (!folder_make(path_folder(to.text).text, problem) ||
        !(file_exists(readme.text) || file_write(readme.text, explanation, strlen(explanation), problem)))
        return false;
    if (rename(from.text, to.text) != 0)
        return FAIL(problem, "cannot move %s to %s: %s. Check the folders' permissions and run this again.",
                    from.text, to.text, strerror(errno));
    strings_add(moved, new_name.text);
    return true;
}
