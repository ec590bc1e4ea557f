/* Shared libraries, through the system's dynamic loader. */
#define _GNU_SOURCE /* for RTLD_DEFAULT */
#include "platform/runner/shared_library.h"

#include "base/text.h"

#include <dlfcn.h>

SharedLibrary *shared_library_open(const char *path, const char **reason)
{
    SharedLibrary *library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (library == NULL) {
        /* The loader usually starts with "PATH: ", and a path in the cache means nothing to the user. */
        const char *error = dlerror();
        *reason = string_starts_with(error, path) ? error + strlen(path) + strlen(": ") : error;
    }
    return library;
}

SharedFunction *shared_library_function(SharedLibrary *library, const char *name)
{
    /* ISO C does not allow a cast from a data pointer to a function pointer, so copy the bytes. */
    const void *address = dlsym(library, name);
    SharedFunction *function = NULL;
    memcpy(&function, &address, sizeof function);
    return function;
}

const void *shared_library_variable(SharedLibrary *library, const char *name)
{
    return dlsym(library, name);
}

bool shared_library_has_global(const char *name)
{
    return dlsym(RTLD_DEFAULT, name) != NULL;
}
