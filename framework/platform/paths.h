/* The questions about a path that only the file system can answer. */
#ifndef PLATFORM_PATHS_H
#define PLATFORM_PATHS_H

#include "base/path.h"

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
