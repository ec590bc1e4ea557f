/* Rows of numbers packed into few bytes, the same on every machine.
 *
 * Each number is stored as its difference from where the two rows before it were heading. In smooth
 * motion that is nearly 0, and a run of zeros costs one byte. One set of calls both writes and reads,
 * so the two cannot disagree: a call stores `*value`, or sets it. */
#ifndef COURSE_CODEC_H
#define COURSE_CODEC_H

#include "base/text.h"

#include <stdint.h>

typedef struct Trend {
    uint64_t last, change;
} Trend;

/* All zeros writes to `bytes`. To read, set `reading` and `bytes`. */
typedef struct Codec {
    bool reading;
    Text bytes;
    size_t at;
    bool damaged; /* it read past the end, or a count was absurd */

    uint64_t zeros; /* of the current run */
    LIST(Trend) trends;
    size_t column;
} Codec;

void codec_next_row(Codec *codec);
/* Starts rows that have nothing to do with those before. */
void codec_next_table(Codec *codec);
/* Writes the run of zeros that is still open. */
void codec_finish(Codec *codec);
void codec_free(Codec *codec);

void code_bits(Codec *codec, uint64_t *value);
void code_int(Codec *codec, int *value);
/* Returns the value, which is from 0 to `most`. */
size_t code_count(Codec *codec, size_t value, size_t most);
void code_exact(Codec *codec, float *value);
/* Rounds each to a multiple of `unit`. */
void code_rounded(Codec *codec, float *values, size_t count, double unit);
void code_string(Codec *codec, char *string, size_t size);

#endif
