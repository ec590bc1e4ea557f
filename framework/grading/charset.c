/* Where the lab mends a source file byte by byte, a roster must come back as it was. So all of a text is
 * converted in one way: the first that fits. */
#include "grading/charset.h"

#include "platform/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>

/* Adds nothing unless all of the bytes convert. */
static bool convert(const char *from, const char *to, const char *bytes, size_t count, Text *result)
{
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1)
        return false;
    Text copy = {0}; /* iconv's input is not const */
    text_add_bytes(&copy, bytes, count);
    const size_t before = result->length;
    char *input = copy.chars;
    bool converted = true;
    do {
        char block[4096];
        char *output = block;
        size_t room = sizeof block;
        converted = iconv(converter, &input, &count, &output, &room) != (size_t)-1 || errno == E2BIG;
        text_add_bytes(result, block, sizeof block - room);
    } while (converted && count > 0);
    if (!converted)
        text_cut(result, before);
    text_free(&copy);
    iconv_close(converter);
    return converted;
}

Charset decode(const char *bytes, size_t count, const char *assumed, Text *text)
{
    static const char *const names[] = {
        [ENCODING_8_BIT] = "UTF-8", [ENCODING_UTF16_LITTLE] = "UTF-16LE", [ENCODING_UTF16_BIG] = "UTF-16BE"};
    const char *mark = NULL;
    const Encoding encoding = encoding_of(bytes, count, &mark);
    bytes += strlen(mark);
    count -= strlen(mark);
    /* Latin-1 takes any bytes. */
    const char *const tries[] = {names[encoding], assumed, "ISO-8859-1"};
    for (size_t i = 0; i < COUNT_OF(tries); i++)
        if (convert(tries[i], "UTF-8", bytes, count, text))
            return (Charset){tries[i], mark};
    text_add_bytes(text, bytes, count); /* this system has no converters */
    return (Charset){"UTF-8", mark};
}

void encode(const Text *text, Charset charset, Text *bytes)
{
    text_add(bytes, charset.mark);
    if (!convert("UTF-8", charset.name, text_string(text), text->length, bytes))
        text_add_bytes(bytes, text_string(text), text->length);
}

char *decode_name(const char *name, const char *assumed)
{
    Text decoded = {0};
    Text line = {0};
    decode(name, strlen(name), assumed, &decoded);
    text_add_printable(&line, text_string(&decoded), decoded.length);
    text_free(&decoded);
    text_add(&line, "");
    for (size_t i = 0; i < line.length; i++)
        if (line.chars[i] == '\n' || line.chars[i] == '\t')
            line.chars[i] = ' ';
    return line.chars;
}
