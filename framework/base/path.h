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

#endif
