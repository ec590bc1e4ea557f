/* Lists of strings, such as the lines of a file or the arguments of a command. */
#ifndef BASE_STRING_LIST_H
#define BASE_STRING_LIST_H

#include "base/memory.h"
#include "base/problem.h"

/* The list keeps its own copies of the strings. A NULL follows the last, so `items` can serve as an argv. */
typedef LIST(char *) Strings;

void strings_add(Strings *strings, const char *string);
void strings_printf(Strings *strings, const char *format, ...) PRINTF_LIKE(2);
/* `more` is an array that ends with NULL, or is itself NULL. */
void strings_add_all(Strings *strings, const char *const *more);
/* Adds the parts of `string` that lie between separators, including any empty ones. */
void strings_split(Strings *strings, const char *string, char separator);
bool strings_contain(const Strings *strings, const char *string);
/* Sorts by the values of the bytes, so the order does not depend on the user's language. */
void strings_sort(Strings *strings);
/* The same as strings_contain() for a sorted list, by binary search. */
bool sorted_strings_contain(const Strings *sorted, const char *string);
void strings_free(Strings *strings);

#endif
