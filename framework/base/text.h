/* Text, a string that grows as needed. This header also includes the other helpers for strings, since code
 * that needs one of them usually needs several. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/memory.h"
#include "base/problem.h"
#include "base/string_helpers.h"
#include "base/string_list.h"
#include "base/utf8.h"

#include <stdarg.h>
#include <stdint.h>

/* A Text that is set to {0} is empty. It may hold any bytes, and always has a 0 after the last one. */
typedef struct Text {
    char *chars; /* NULL until something is added; text_string() gives "" instead */
    size_t length;
    size_t capacity;
} Text;

const char *text_string(const Text *text);
void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const void *bytes, size_t count);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2);
void text_vprintf(Text *text, const char *format, va_list arguments) __attribute__((format(printf, 2, 0)));
/* Adds one cell of a CSV file, in quotes if it needs them. A value that a spreadsheet would run as a formula
 * gets an apostrophe in front, so that it stays text. */
void text_add_cell(Text *text, const char *value);
/* Adds a relative path as a URL, in which every unusual byte is percent-encoded. */
void text_add_url_path(Text *text, const char *path);
/* Shortens the text to `length` bytes, if it is longer. */
void text_cut(Text *text, size_t length);
/* Whether the text holds these bytes anywhere. Zeros count like any other byte. `count` must be at least 1.
 */
bool text_contains_bytes(const Text *text, const char *bytes, size_t count);
bool text_equals(const Text *text, const Text *other);
void text_free(Text *text);

/* Adds untrusted bytes as valid UTF-8 that is safe to show. Tabs and line feeds are kept, carriage returns
 * are dropped, and other control characters and invalid bytes become the replacement character U+FFFD. */
void text_add_printable(Text *text, const char *bytes, size_t count);
/* Cleans an untrusted string in the same way, and copies as many whole characters as fit into `size` bytes.
 * No more than `size` bytes of `from` are read, so it need not end in a 0. It may be the same as `to`. */
void copy_printable(char *to, size_t size, const char *from);

#endif
