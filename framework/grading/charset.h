/* Rosters and names as Windows, spreadsheets and old archives store them, to UTF-8 and back. */
#ifndef GRADING_CHARSET_H
#define GRADING_CHARSET_H

#include "base/text.h"

typedef struct Charset {
    const char *name; /* as iconv knows it */
    const char *mark; /* the byte-order mark that the text began with, or "" */
} Charset;

/* What to assume of 8-bit text that is not UTF-8. */
#define WINDOWS_TEXT "CP1252"
#define WINDOWS_ZIP_NAMES "CP850"

/* Adds the bytes to `text` as UTF-8 without a byte-order mark, and returns what they were. */
Charset decode(const char *bytes, size_t count, const char *assumed, Text *text);
/* The way back, for what decode() gave. */
void encode(const Text *text, Charset charset, Text *bytes);
/* A name as one line of valid UTF-8. Release it with free(). */
char *decode_name(const char *name, const char *assumed);

#endif
