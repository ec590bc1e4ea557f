/* Text that grows, lists of strings, and small questions about strings. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/memory.h"
#include "base/problem.h"

#include <stdint.h>

/* All zeros is empty. It may hold any bytes, and always has a 0 after the last. */
typedef struct Text {
    char *chars; /* NULL until something is added; text_string() never is */
    size_t length;
    size_t capacity;
} Text;

const char *text_string(const Text *text);
void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const void *bytes, size_t count);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2);
/* Adds untrusted bytes as valid UTF-8. Tabs and line feeds stay, carriage returns go, and other
 * control characters and broken sequences become U+FFFD. */
void text_add_printable(Text *text, const char *bytes, size_t count);
/* Adds a cell of a CSV file. What a spreadsheet would run as a formula stays text, after an apostrophe. */
void text_add_cell(Text *text, const char *value);
void text_cut(Text *text, size_t length);
void text_free(Text *text);

/* Reads one character from at least one byte, and returns its length; 0 if the bytes are no UTF-8. */
size_t utf8_read(const char *bytes, size_t available, uint32_t *character);
/* The length of the string's longest start that has at most `most` bytes and ends with a whole character. */
size_t utf8_fitting(const char *string, size_t most);
/* Copies as much of an untrusted string as fits, as text_add_printable() would and in whole characters.
 * At most `size` bytes of `from` are read, so it need not end in a 0. It may be the same as `to`. */
void copy_printable(char *to, size_t size, const char *from);

/* A list that owns its strings. A NULL follows the last, so `items` can be a command's argv. */
typedef LIST(char *) Strings;

void strings_add(Strings *strings, const char *string);
void strings_printf(Strings *strings, const char *format, ...) PRINTF_LIKE(2);
/* `more` ends with NULL, or is NULL. */
void strings_add_all(Strings *strings, const char *const *more);
/* Adds the parts of `string` between separators, empty ones too. */
void strings_split(Strings *strings, const char *string, char separator);
bool strings_contain(const Strings *strings, const char *string);
void strings_sort(Strings *strings);
void strings_free(Strings *strings);

char *string_copy(const char *string);
/* The length of the string, but at most `limit`. No more bytes than that are read. */
size_t string_length_up_to(const char *string, size_t limit);
bool string_is(const char *string, const char *other);
bool string_starts_with(const char *string, const char *start);
bool string_ends_with(const char *string, const char *end);
/* These two take upper-case and lower-case ASCII letters as equal. */
bool string_is_in_any_case(const char *string, const char *other);
bool string_starts_in_any_case(const char *string, const char *start);
/* Cuts white space off both ends, in place. */
char *string_trim(char *string);
/* True only if the whole string is one such number. Infinity and NaN are not numbers. */
bool string_to_int(const char *string, int *number);
bool string_to_double(const char *string, double *number);

#endif
