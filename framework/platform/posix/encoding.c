/* Telling a file's encoding from its bytes, and converting it. */
#include "platform/encoding.h"

#include "platform/files.h"

#include <stdint.h>
#include <sys/stat.h>

/* A thousand times a task's file. */
static const off_t LARGEST_FILE = 4L << 20;

Encoding encoding_of(const char *bytes, size_t count, const char **mark)
{
    static const char *const marks[] = {[ENCODING_8_BIT] = "\xEF\xBB\xBF",
                                        [ENCODING_UTF16_LITTLE] = "\xFF\xFE",
                                        [ENCODING_UTF16_BIG] = "\xFE\xFF"};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        *mark = marks[i];
        if (count >= strlen(*mark) && memcmp(bytes, *mark, strlen(*mark)) == 0)
            return (Encoding)i;
    }
    /* Without a mark, UTF-16 shows by the zero byte of its first character. */
    *mark = "";
    if (count < 2 || (bytes[0] == '\0') == (bytes[1] == '\0'))
        return ENCODING_8_BIT;
    return bytes[0] == '\0' ? ENCODING_UTF16_BIG : ENCODING_UTF16_LITTLE;
}

static void add_character(Text *text, uint32_t code)
{
    const size_t length = code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
    static const uint8_t first_byte[] = {0, 0, 0xC0, 0xE0, 0xF0};
    uint8_t bytes[4];
    for (size_t i = length - 1; i > 0; i--, code >>= 6U)
        bytes[i] = (uint8_t)(0x80U | (code & 0x3FU));
    bytes[0] = (uint8_t)(first_byte[length] | code);
    text_add_bytes(text, bytes, length);
}

/* `high` is the place, 0 or 1, of each unit's high byte. */
static void add_utf16(Text *text, const uint8_t *bytes, size_t count, size_t high)
{
    uint32_t lead = 0;
    for (size_t at = 0; at + 1 < count; at += 2) {
        const uint32_t unit = (uint32_t)bytes[at + high] << 8U | bytes[at + 1 - high];
        if (unit < 0xD800 || unit > 0xDFFF)
            add_character(text, unit);
        else if (unit >= 0xDC00 && lead != 0)
            add_character(text, 0x10000 + ((lead - 0xD800) << 10U) + (unit - 0xDC00));
        lead = unit >= 0xD800 && unit < 0xDC00 ? unit : 0;
    }
}

/* A byte that is no part of a UTF-8 sequence is taken as Latin-1. */
static void add_utf8_or_latin1(Text *text, const uint8_t *bytes, size_t count)
{
    size_t start = 0;
    for (size_t at = 0; at < count;) {
        uint32_t character = 0;
        const size_t length = utf8_read((const char *)bytes + at, count - at, &character);
        at += length;
        if (length == 0) {
            text_add_bytes(text, bytes + start, at - start);
            add_character(text, bytes[at]);
            start = ++at;
        }
    }
    text_add_bytes(text, bytes + start, count - start);
}

static void add_decoded(Text *text, const Text *raw)
{
    const char *mark = NULL;
    const Encoding encoding = encoding_of(text_string(raw), raw->length, &mark);
    const uint8_t *bytes = (const uint8_t *)text_string(raw) + strlen(mark);
    const size_t count = raw->length - strlen(mark);
    if (encoding == ENCODING_8_BIT)
        add_utf8_or_latin1(text, bytes, count);
    else
        add_utf16(text, bytes, count, encoding == ENCODING_UTF16_LITTLE ? 1 : 0);
}

static void add_with_line_feeds(Text *text, const char *chars, size_t count)
{
    const char *end = chars + count;
    for (const char *mark; (mark = memchr(chars, '\r', (size_t)(end - chars))) != NULL; chars = mark + 1) {
        text_add_bytes(text, chars, (size_t)(mark - chars));
        if (mark[1] != '\n')
            text_add(text, "\n");
    }
    text_add_bytes(text, chars, (size_t)(end - chars));
}

bool read_as_utf8(const char *path, Text *text, Problem *problem)
{
    struct stat status;
    if (stat(path, &status) == 0 && status.st_size > LARGEST_FILE)
        return FAIL(problem, "%s is larger than 4 MB, too large for a text file. Is it the right one?",
                    path_for_user(path).text);
    Text raw = {0};
    Text decoded = {0};
    const bool found = file_read(path, &raw, problem);
    add_decoded(&decoded, &raw);
    add_with_line_feeds(text, text_string(&decoded), decoded.length);
    text_free(&raw);
    text_free(&decoded);
    return found;
}
