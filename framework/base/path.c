/* Building paths and taking them apart. */
#include "base/path.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

Path path_of(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (length < 0 || (size_t)length >= sizeof path.text)
        give_up("the path %.60s... is too long. Use a folder with a shorter path.", path.text);
    return path;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

Path path_folder(const char *path)
{
    const char *slash = strrchr(path, '/');
    if (slash == NULL)
        return path_of(".");
    return slash == path ? path_of("/") : path_of("%.*s", (int)(slash - path), path);
}
