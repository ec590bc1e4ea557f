/* Copying, comparing, trimming and parsing C strings. */
#include "base/string_helpers.h"

#include "base/memory.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <math.h>

char *string_copy(const char *string)
{
    const size_t size = strlen(string) + 1;
    return memcpy(allocate(size, 1), string, size);
}

size_t string_length_up_to(const char *string, size_t limit)
{
    size_t length = 0;
    while (length < limit && string[length] != '\0')
        length++;
    return length;
}

bool string_is(const char *string, const char *other)
{
    return strcmp(string, other) == 0;
}

bool string_starts_with(const char *string, const char *start)
{
    return strncmp(string, start, strlen(start)) == 0;
}

bool string_ends_with(const char *string, const char *end)
{
    const size_t length = strlen(string);
    return length >= strlen(end) && string_is(string + length - strlen(end), end);
}

bool string_starts_in_any_case(const char *string, const char *start)
{
    for (; *start != '\0'; string++, start++)
        if (tolower((unsigned char)*string) != tolower((unsigned char)*start))
            return false;
    return true;
}

bool string_is_in_any_case(const char *string, const char *other)
{
    return strlen(string) == strlen(other) && string_starts_in_any_case(string, other);
}

char *string_trim(char *string)
{
    while (isspace((unsigned char)*string))
        string++;
    size_t length = strlen(string);
    while (length > 0 && isspace((unsigned char)string[length - 1]))
        string[--length] = '\0';
    return string;
}

bool string_to_int(const char *string, int *number)
{
    char *end = NULL;
    errno = 0;
    const long value = strtol(string, &end, 10);
    if (end == string || *end != '\0' || errno != 0 || value < INT_MIN || value > INT_MAX)
        return false;
    *number = (int)value;
    return true;
}

bool string_to_double(const char *string, double *number)
{
    char *end = NULL;
    const double value = strtod(string, &end);
    if (end == string || *end != '\0' || !isfinite(value))
        return false;
    *number = value;
    return true;
}
