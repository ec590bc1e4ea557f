/* Capturing what this program prints to standard output and standard error.
 *
 * The output is kept in a buffer of a fixed size, and whatever does not fit is dropped. So no amount of
 * printing can block the program or use up its memory. */
#ifndef PLATFORM_RUNNER_OUTPUT_CAPTURE_H
#define PLATFORM_RUNNER_OUTPUT_CAPTURE_H

#include <stdbool.h>
#include <stddef.h>

/* Also replaces standard input with one that never delivers anything, not even an end of file, so that code
 * which asks for input can be caught waiting. Returns false if the system has no resources left for this. */
bool output_capture_start(void);

/* Empties the buffer, and returns how many bytes it held: 0 if capturing has not been started. `bytes` is set
 * to those bytes, which are valid until the next call. It allocates nothing, so it works after a crash. */
size_t output_capture_take(const char **bytes);

#endif
