/* Converting text between UTF-8, which Hooke uses throughout, and the encodings in which people's editors and
 * spreadsheets save their files.
 *
 * A text may begin with a byte-order mark: a few bytes that say whether it is UTF-8, or UTF-16 with the low
 * or the high byte first. Without one, UTF-16 is recognised by the zero byte in its first character. */
#ifndef PLATFORM_ENCODING_H
#define PLATFORM_ENCODING_H

#include "base/text.h"

/* Adds the file to `text` as UTF-8 with line feeds, whether it is UTF-8, UTF-16 or Latin-1, and however its
 * lines end. Every line keeps its number. Files over 4 MB are refused.
 *
 * This is meant for source files, which several editors may have worked on, so it makes the best of a damaged
 * one. A stray byte in UTF-8 is read as Latin-1, and half a character in UTF-16 is left out. */
bool read_as_utf8(const char *path, Text *text, Problem *problem);

/* How a text was stored. */
typedef struct Charset {
    const char *name; /* as iconv knows it */
    const char *mark; /* the byte-order mark that the text began with, or "" */
} Charset;

/* Adds the bytes to `text` as UTF-8 without a byte-order mark, and returns how they were stored.
 *
 * This is meant for text that must be written back as it came, such as a roster. So it repairs nothing, and
 * uses the first encoding in which the whole text is valid: UTF-8 or UTF-16, then `assumed`, then Latin-1. */
Charset charset_decode(const char *bytes, size_t count, const char *assumed, Text *text);
/* The reverse: adds the mark and the converted text to `bytes`. A text that the charset cannot express is
 * added as UTF-8. */
void charset_encode(const Text *text, Charset charset, Text *bytes);

#endif
