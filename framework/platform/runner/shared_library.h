/* Loading compiled code into the running program. A library stays loaded until the program ends. */
#ifndef PLATFORM_RUNNER_SHARED_LIBRARY_H
#define PLATFORM_RUNNER_SHARED_LIBRARY_H

#include <stdbool.h>

typedef struct SharedLibrary SharedLibrary;
/* Cast a pointer to this to the function's real type before calling it. */
typedef void SharedFunction(void);

/* Loads the library and runs its constructors. It can use the names that the program exports, but no other
 * library can use its names. Every name that it uses is looked up at once, so a misspelt one fails here.
 *
 * On failure, returns NULL and sets `reason`, which is valid until the next call. */
SharedLibrary *shared_library_open(const char *path, const char **reason);

/* These two return NULL if there is no such name. */
SharedFunction *shared_library_function(SharedLibrary *library, const char *name);
const void *shared_library_variable(SharedLibrary *library, const char *name);

/* Whether this name is defined by the program itself, or by a library that was loaded when it started. */
bool shared_library_has_global(const char *name);

#endif
