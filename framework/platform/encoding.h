/* Text files as people's editors save them. */
#ifndef PLATFORM_ENCODING_H
#define PLATFORM_ENCODING_H

#include "base/text.h"

typedef enum Encoding {
    ENCODING_8_BIT, /* UTF-8, or an older set of characters */
    ENCODING_UTF16_LITTLE,
    ENCODING_UTF16_BIG,
} Encoding;

/* Tells by the first bytes. Sets `mark` to the byte-order mark that they begin with, or to "". */
Encoding encoding_of(const char *bytes, size_t count, const char **mark);

/* Adds the file as UTF-8 with line feeds, whether it is UTF-8 (with or without a byte-order mark),
 * UTF-16 or Latin-1, and whatever ends its lines. Line numbers stay. Files over 4 MB are refused. */
bool read_as_utf8(const char *path, Text *text, Problem *problem);

#endif
