/* Small functions on ordinary C strings, which the C library lacks or makes awkward. */
#ifndef BASE_STRING_HELPERS_H
#define BASE_STRING_HELPERS_H

#include <stdbool.h>
#include <stddef.h>

/* Release the copy with free(). */
char *string_copy(const char *string);
/* The length of the string, but at most `limit`. No more bytes than that are read. */
size_t string_length_up_to(const char *string, size_t limit);
/* Removes white space from both ends, in place, and returns where the rest starts. */
char *string_trim(char *string);

bool string_is(const char *string, const char *other);
bool string_starts_with(const char *string, const char *start);
bool string_ends_with(const char *string, const char *end);
/* These two ignore the difference between upper-case and lower-case ASCII letters. */
bool string_is_in_any_case(const char *string, const char *other);
bool string_starts_in_any_case(const char *string, const char *start);

/* These succeed only if the whole string is one number. Infinity and NaN are not accepted. */
bool string_to_int(const char *string, int *number);
bool string_to_double(const char *string, double *number);

#endif
