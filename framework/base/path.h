/* A Path is a plain value: it can be returned and copied, and is never freed. This also makes it handy for
 * any short formatted string.
 *
 * Beware that `path_of("%s/%s", folder, name).text` is only valid until the end of its statement. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include "base/problem.h"

typedef struct Path {
    char text[4096];
} Path;

/* Formats as printf does. A result that is too long ends the program, so shorten untrusted names first. */
Path path_of(const char *format, ...) PRINTF_LIKE(1);
/* "a/b/c.txt" has the name "c.txt" and the folder "a/b"; "c.txt" has the folder ".". */
const char *path_name(const char *path);
Path path_folder(const char *path);

#endif
