/* Filling in a Failure. */
#include "course/failure.h"

#include "base/path.h"
#include "base/text.h"
#include "platform/paths.h"

#include <stdarg.h>
#include <stdio.h>

void failure_set(Failure *failure, FailureKind kind, const char *format, ...)
{
    char words[sizeof failure->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words, sizeof words, format, arguments);
    va_end(arguments);

    /* Parts of the message come from the student's code, and it may have been cut off in mid-character. */
    *failure = (Failure){.kind = kind};
    copy_printable(failure->message, sizeof failure->message, words);
    string_trim(failure->message);
}

void failure_place(Failure *failure, const char *file, int line)
{
    copy_printable(failure->file, sizeof failure->file, path_for_user(file).text);
    failure->line = line;
}
