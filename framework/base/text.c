/* Growing text and string helpers. */
#include "base/text.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

const char *text_string(const Text *text)
{
    return text->chars != NULL ? text->chars : "";
}

/* Lengthens the text by `count` bytes and returns where they start. */
static char *extend(Text *text, size_t count)
{
    text->chars = make_room(text->chars, &text->capacity, text->length + count + 1, 1);
    char *start = text->chars + text->length;
    text->length += count;
    start[count] = '\0';
    return start;
}

void text_add_bytes(Text *text, const void *bytes, size_t count)
{
    char *start = extend(text, count);
    if (count > 0)
        memcpy(start, bytes, count);
}

void text_add(Text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

__attribute__((format(printf, 2, 0))) static void add_formatted(Text *text, const char *format,
                                                                va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    const int needed = vsnprintf(NULL, 0, format, arguments);
    const size_t count = needed > 0 ? (size_t)needed : 0;
    vsnprintf(extend(text, count), count + 1, format, again);
    va_end(again);
}

void text_printf(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_formatted(text, format, arguments);
    va_end(arguments);
}

static bool continues_character(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80;
}

size_t utf8_read(const char *bytes, size_t available, uint32_t *character)
{
    const unsigned first = (unsigned char)bytes[0];
    *character = first;
    if (first < 0x80)
        return 1;
    const size_t length = first >= 0xF0 ? 4 : first >= 0xE0 ? 3 : 2;
    if (first < 0xC2 || first > 0xF4 || length > available)
        return 0;
    uint32_t code = first & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!continues_character(bytes[i]))
            return 0;
        code = code << 6U | ((unsigned char)bytes[i] & 0x3FU);
    }
    *character = code;
    static const uint32_t lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= lowest[length] && code <= 0x10FFFF && !is_surrogate ? length : 0;
}

size_t utf8_fitting(const char *string, size_t most)
{
    size_t length = strnlen(string, most);
    while (length > 0 && continues_character(string[length]))
        length--;
    return length;
}

static bool is_printable(uint32_t character)
{
    const bool is_control = character < ' ' || (character >= 0x7F && character < 0xA0);
    return character == '\n' || character == '\t' ||
           !(is_control || character == 0xFFFE || character == 0xFFFF);
}

void text_add_printable(Text *text, const char *bytes, size_t count)
{
    for (size_t at = 0; at < count;) {
        uint32_t character = 0;
        size_t length = utf8_read(bytes + at, count - at, &character);
        if (!is_printable(character))
            length = 0;
        if (length > 0)
            text_add_bytes(text, bytes + at, length);
        else if (bytes[at] != '\r')
            text_add(text, "\xEF\xBF\xBD");
        at += length > 0 ? length : 1;
    }
}

void copy_printable(char *to, size_t size, const char *from)
{
    Text text = {0};
    text_add_printable(&text, from, strnlen(from, size));
    const size_t length = utf8_fitting(text_string(&text), size - 1);
    memcpy(to, text_string(&text), length);
    memset(to + length, 0, size - length);
    text_free(&text);
}

void text_add_cell(Text *text, const char *value)
{
    const char first = value[strspn(value, " ")];
    const bool is_formula = first != '\0' && strchr("=+-@\t\r", first) != NULL;
    const char *quote = strpbrk(value, ",;\"\n") != NULL ? "\"" : "";
    text_printf(text, "%s%s", quote, is_formula ? "'" : "");
    for (const char *at = value; *at != '\0'; at++)
        text_add_bytes(text, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
    text_add(text, quote);
}

void text_cut(Text *text, size_t length)
{
    if (length < text->length) {
        text->length = length;
        text->chars[length] = '\0';
    }
}

void text_free(Text *text)
{
    free(text->chars);
    *text = (Text){0};
}

static void strings_adopt(Strings *strings, char *string)
{
    LIST_RESERVE(strings, strings->count + 2);
    strings->items[strings->count++] = string;
    strings->items[strings->count] = NULL;
}

void strings_add(Strings *strings, const char *string)
{
    strings_adopt(strings, string_copy(string));
}

void strings_printf(Strings *strings, const char *format, ...)
{
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    add_formatted(&text, format, arguments);
    va_end(arguments);
    strings_adopt(strings, text.chars);
}

void strings_add_all(Strings *strings, const char *const *more)
{
    for (; more != NULL && *more != NULL; more++)
        strings_add(strings, *more);
}

void strings_split(Strings *strings, const char *string, char separator)
{
    for (const char *end = strchr(string, separator); end != NULL; end = strchr(string, separator)) {
        strings_printf(strings, "%.*s", (int)(end - string), string);
        string = end + 1;
    }
    strings_add(strings, string);
}

bool strings_contain(const Strings *strings, const char *string)
{
    for (size_t i = 0; i < strings->count; i++)
        if (string_is(strings->items[i], string))
            return true;
    return false;
}

static int by_bytes(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void strings_sort(Strings *strings)
{
    if (strings->count > 1)
        qsort(strings->items, strings->count, sizeof *strings->items, by_bytes);
}

void strings_free(Strings *strings)
{
    for (size_t i = 0; i < strings->count; i++)
        free(strings->items[i]);
    LIST_FREE(strings);
}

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
