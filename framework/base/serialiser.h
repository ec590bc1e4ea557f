/* Turns values into bytes and back, in a way that is the same on every machine.
 *
 * The same calls do both jobs: serialise_int(serialiser, &value) stores the value if the serialiser is
 * writing, and sets it if the serialiser is reading. A file's layout is therefore written down only once,
 * and its reader cannot disagree with its writer. Writing never changes a value.
 *
 * No call reports an error. Reading damaged bytes is safe, so check `failed` once at the end. */
#ifndef BASE_SERIALISER_H
#define BASE_SERIALISER_H

#include "base/text.h"

#include <stdint.h>

typedef enum SerialEncoding {
    /* Each value takes a fixed number of bytes, with the least significant byte first. */
    SERIAL_PLAIN,
    /* Delta encoding, for tables of numbers that change smoothly from row to row. Each number is predicted
     * from the two rows above it, and only the error of that prediction is stored. A small error takes one
     * byte, and so does a whole run of exact predictions. */
    SERIAL_DELTA,
} SerialEncoding;

/* What the delta encoding remembers about one column of the table. */
typedef struct SerialColumn {
    uint64_t last_value;
    uint64_t last_change;
} SerialColumn;

typedef struct Serialiser {
    SerialEncoding encoding;
    bool reading;
    bool failed; /* the input ended too early, or a value was larger than its limit */

    Text *output;         /* only when writing */
    const uint8_t *input; /* only when reading: the next byte */
    size_t input_left;    /* bytes */

    /* The rest is for the delta encoding. */
    LIST(SerialColumn) columns;
    size_t next_column;
    uint64_t pending_zeros; /* how much of the current run is still to be written, or to be handed out */
} Serialiser;

/* Makes a serialiser that adds its bytes to the end of `output`. */
Serialiser serialiser_for_writing(SerialEncoding encoding, Text *output);
/* Makes a serialiser that reads `bytes`, which it does not copy. */
Serialiser serialiser_for_reading(SerialEncoding encoding, const void *bytes, size_t count);
/* Writes anything that is still pending, and frees the serialiser's memory. Returns false if it failed. */
bool serialiser_finish(Serialiser *serialiser);

/* These two tell the delta encoding where a row begins. A new table also forgets the earlier rows. */
void serialiser_start_row(Serialiser *serialiser);
void serialiser_start_table(Serialiser *serialiser);

void serialise_bool(Serialiser *serialiser, bool *value);
void serialise_byte(Serialiser *serialiser, uint8_t *value);
void serialise_int(Serialiser *serialiser, int *value);
void serialise_uint32(Serialiser *serialiser, uint32_t *value);
void serialise_uint64(Serialiser *serialiser, uint64_t *value);
/* These two keep every bit of the number. */
void serialise_float(Serialiser *serialiser, float *value);
void serialise_double(Serialiser *serialiser, double *value);
/* Stores each of the `count` floats as the nearest multiple of `unit`. */
void serialise_rounded(Serialiser *serialiser, float *values, size_t count, double unit);

/* For a long list of numbers that are mostly very close to 0, and none beyond 2^50 either way. They take no
 * columns, and are packed into bits: 1 for a 0, 3 for a 1 or a -1, and 2 more each time that the size
 * doubles. This is the exponential Golomb code. */
void serialise_small_numbers(Serialiser *serialiser, int64_t *numbers, size_t count);

/* For a count or an enum from 0 to `max`. Returns `value` when writing. When reading, it returns the stored
 * value, or 0 once the serialiser has failed. In the plain encoding `max` must be below 65536. */
size_t serialise_count(Serialiser *serialiser, size_t value, size_t max);

/* For the length of a LIST. When reading, it fills the empty list with that many items, all zeros. */
#define SERIALISE_LENGTH(serialiser, list, max)                                      \
    do {                                                                             \
        const size_t item_count = serialise_count((serialiser), (list)->count, max); \
        if ((serialiser)->reading) {                                                 \
            (list)->items = allocate(item_count, sizeof *(list)->items);             \
            (list)->count = (list)->capacity = item_count;                           \
        }                                                                            \
    } while (0)

/* For a string on the heap. Reading allocates it, even if the serialiser has failed. */
void serialise_string(Serialiser *serialiser, char **string, size_t max_length);
/* For a Text of any length below 4 GB. Reading adds to it. */
void serialise_text(Serialiser *serialiser, Text *text);
/* For a string in an array of `size` chars. It always takes the same number of columns, so the values after
 * it stay in line from row to row. Reading makes the string printable, as copy_printable() does. */
void serialise_char_array(Serialiser *serialiser, char *string, size_t size);

#endif
