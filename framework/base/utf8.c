/* In UTF-8 a character takes one to four bytes. The first says how many, and each of the others has the
 * form 10xxxxxx and carries six more bits of the character's number. */
#include "base/utf8.h"

#include "base/string_helpers.h"

static bool is_continuation_byte(char byte)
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
        if (!is_continuation_byte(bytes[i]))
            return 0;
        code = code << 6U | ((unsigned char)bytes[i] & 0x3FU);
    }
    *character = code;
    /* A character must use its shortest form, and the surrogates are reserved for UTF-16. */
    static const uint32_t lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= lowest[length] && code <= 0x10FFFF && !is_surrogate ? length : 0;
}

size_t utf8_fitting(const char *string, size_t max_bytes)
{
    size_t length = string_length_up_to(string, max_bytes);
    while (length > 0 && is_continuation_byte(string[length]))
        length--;
    return length;
}
