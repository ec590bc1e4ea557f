/* Finding the characters in UTF-8 text. To convert from other encodings, see platform/encoding.h. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

/* Reads one character, and returns its length in bytes, or 0 if the bytes are not valid UTF-8. At least one
 * byte must be available. */
size_t utf8_read(const char *bytes, size_t available, uint32_t *character);
/* Returns how many bytes of the string fit into `max_bytes` without cutting a character in two. */
size_t utf8_fitting(const char *string, size_t max_bytes);

#endif
