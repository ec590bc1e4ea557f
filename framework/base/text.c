/* Adding strings, formatted values, untrusted bytes and CSV cells to a Text. */
#include "base/text.h"

#include <ctype.h>
#include <stdio.h>

static const char REPLACEMENT_CHARACTER[] = "\xEF\xBF\xBD"; /* U+FFFD */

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

void text_vprintf(Text *text, const char *format, va_list arguments)
{
    /* Format twice: first to measure, and then to write. */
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
    text_vprintf(text, format, arguments);
    va_end(arguments);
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
            text_add(text, REPLACEMENT_CHARACTER);
        at += length > 0 ? length : 1;
    }
}

void copy_printable(char *to, size_t size, const char *from)
{
    Text text = {0};
    text_add_printable(&text, from, string_length_up_to(from, size));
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

void text_add_url_path(Text *text, const char *path)
{
    for (const unsigned char *at = (const unsigned char *)path; *at != '\0'; at++)
        text_printf(text, isalnum(*at) || strchr("/.-_", *at) != NULL ? "%c" : "%%%02X", *at);
}

bool text_equals(const Text *text, const Text *other)
{
    return text->length == other->length && memcmp(text_string(text), text_string(other), text->length) == 0;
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

bool text_contains_bytes(const Text *text, const char *bytes, size_t count)
{
    for (size_t at = 0; at + count <= text->length; at++) {
        const char *candidate = memchr(text->chars + at, bytes[0], text->length - count - at + 1);
        if (candidate == NULL)
            return false;
        if (memcmp(candidate, bytes, count) == 0)
            return true;
        at = (size_t)(candidate - text->chars);
    }
    return false;
}
