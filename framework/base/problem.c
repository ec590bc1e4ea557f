/* Messages for things that went wrong. */
#include "base/problem.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void problem_set(Problem *problem, const char *format, ...)
{
    if (problem == NULL)
        return;
    Problem worded;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(worded.message, sizeof worded.message, format, arguments);
    va_end(arguments);
    *problem = worded;
}

void give_up(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("hooke: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(2);
}
