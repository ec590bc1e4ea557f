/* Reading the names of students and files, as Windows, spreadsheets and old archives store them. */
#ifndef GRADING_CHARSET_H
#define GRADING_CHARSET_H

#include "platform/encoding.h"

/* The encodings to assume for 8-bit text that is not valid UTF-8. */
#define WINDOWS_TEXT "CP1252"
#define WINDOWS_ZIP_NAMES "CP850"

/* Returns the name as a single line of printable UTF-8. Release it with free(). */
char *decode_name(const char *name, const char *assumed);

#endif
