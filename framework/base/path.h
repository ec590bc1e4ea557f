/* Paths as values: they are returned and copied, never freed.
 *
 * `path_of("%s/%s", folder, name).text` lives until the end of its statement. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include "base/problem.h"

typedef struct Path {
    char text[4096];
} Path;

/* Gives up if the result is too long, so limit the length of untrusted names first. */
Path path_of(const char *format, ...) PRINTF_LIKE(1);
/* "a/b/c.txt" has the name "c.txt" and the folder "a/b"; "c.txt" has the folder ".". */
const char *path_name(const char *path);
Path path_folder(const char *path);
/* From the root, with links resolved as far as the path exists. */
Path path_absolute(const char *path);
/* The shortest way to show `path` to the user: from the current folder, if it lies inside. */
Path path_for_user(const char *path);
/* Whether `path` is `folder` or lies below it. */
bool path_is_inside(const char *path, const char *folder);
/* Where the shell would find `name`; empty if nowhere. */
Path path_of_program(const char *name);

/* main() passes argv[0]. The programs that Hooke starts, such as the runner, stand beside it. */
void path_remember_self(const char *started_as);
const char *path_of_self(void);

#endif
