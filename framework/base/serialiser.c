/* The serialiser. Every value becomes an integer, which one of the two encodings then writes or reads. */
#include "base/serialiser.h"

#include <math.h>

enum {
    /* In the delta encoding, a token from 1 to this number stands for a run of that many zeros. */
    LONGEST_RUN = 48
};

Serialiser serialiser_for_writing(SerialEncoding encoding, Text *output)
{
    return (Serialiser){.encoding = encoding, .output = output};
}

Serialiser serialiser_for_reading(SerialEncoding encoding, const void *bytes, size_t count)
{
    return (Serialiser){.encoding = encoding, .reading = true, .input = bytes, .input_left = count};
}

static void write_byte(Serialiser *serialiser, uint8_t byte)
{
    text_add_bytes(serialiser->output, &byte, 1);
}

static uint8_t read_byte(Serialiser *serialiser)
{
    if (serialiser->input_left == 0) {
        serialiser->failed = true;
        return 0;
    }
    serialiser->input_left--;
    return *serialiser->input++;
}

/* ---- The plain encoding ---- */

static uint64_t serialise_plain(Serialiser *serialiser, uint64_t number, size_t byte_count)
{
    uint64_t stored = 0;
    for (size_t i = 0; i < byte_count; i++)
        if (serialiser->reading)
            stored |= (uint64_t)read_byte(serialiser) << (8 * i);
        else
            write_byte(serialiser, (uint8_t)(number >> (8 * i)));
    return serialiser->reading ? stored : number;
}

/* ---- The delta encoding ---- */

/* A varint holds seven bits of the number in each byte. The eighth bit says that another byte follows. */
static void write_varint(Serialiser *serialiser, uint64_t number)
{
    for (; number >= 0x80; number >>= 7U)
        write_byte(serialiser, (uint8_t)(number | 0x80U));
    write_byte(serialiser, (uint8_t)number);
}

static uint64_t read_varint(Serialiser *serialiser)
{
    uint64_t number = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        const uint8_t byte = read_byte(serialiser);
        number |= (uint64_t)(byte & 0x7FU) << shift;
        if (byte < 0x80)
            return number;
    }
    serialiser->failed = true;
    return 0;
}

/* Zigzag encoding moves the sign into the lowest bit, so that a small negative number makes a short varint
 * too: 0, -1, 1, -2 become 0, 1, 2, 3. */
static uint64_t to_zigzag(uint64_t number)
{
    return (number << 1U) ^ (0 - (number >> 63U));
}

static uint64_t from_zigzag(uint64_t number)
{
    return (number >> 1U) ^ (0 - (number & 1U));
}

static void write_pending_zeros(Serialiser *serialiser)
{
    if (serialiser->pending_zeros > 0)
        write_varint(serialiser, serialiser->pending_zeros);
    serialiser->pending_zeros = 0;
}

static void write_delta(Serialiser *serialiser, uint64_t delta)
{
    if (delta != 0 || serialiser->pending_zeros == LONGEST_RUN)
        write_pending_zeros(serialiser);
    if (delta == 0)
        serialiser->pending_zeros++;
    else
        write_varint(serialiser, LONGEST_RUN + to_zigzag(delta));
}

static uint64_t read_delta(Serialiser *serialiser)
{
    if (serialiser->pending_zeros == 0) {
        const uint64_t token = read_varint(serialiser);
        if (token == 0 || token > LONGEST_RUN)
            return from_zigzag(token - LONGEST_RUN);
        serialiser->pending_zeros = token;
    }
    serialiser->pending_zeros--;
    return 0;
}

/* The arithmetic is unsigned, so it wraps around safely whatever a damaged file holds. */
static uint64_t serialise_delta(Serialiser *serialiser, uint64_t number)
{
    const bool is_new_column = serialiser->next_column == serialiser->columns.count;
    if (is_new_column)
        LIST_ADD(&serialiser->columns, (SerialColumn){0});
    SerialColumn *column = &serialiser->columns.items[serialiser->next_column++];

    const uint64_t predicted = column->last_value + column->last_change;
    if (serialiser->reading)
        number = predicted + read_delta(serialiser);
    else
        write_delta(serialiser, number - predicted);

    column->last_change = is_new_column ? 0 : number - column->last_value;
    column->last_value = number;
    return number;
}

void serialiser_start_row(Serialiser *serialiser)
{
    serialiser->next_column = 0;
}

void serialiser_start_table(Serialiser *serialiser)
{
    serialiser->next_column = 0;
    serialiser->columns.count = 0;
}

bool serialiser_finish(Serialiser *serialiser)
{
    if (!serialiser->reading)
        write_pending_zeros(serialiser);
    LIST_FREE(&serialiser->columns);
    return !serialiser->failed;
}

/* ---- Small numbers ---- */

/* Bits fill each byte from its lowest end. */
typedef struct BitStream {
    Serialiser *serialiser;
    unsigned byte;
    unsigned bits; /* how many of that byte's have been written, or are still to be read */
} BitStream;

static void write_bit(BitStream *stream, uint64_t bit)
{
    stream->byte |= (unsigned)(bit & 1U) << stream->bits++;
    if (stream->bits == 8) {
        write_byte(stream->serialiser, (uint8_t)stream->byte);
        stream->byte = stream->bits = 0;
    }
}

static unsigned read_bit(BitStream *stream)
{
    if (stream->bits == 0) {
        stream->byte = read_byte(stream->serialiser);
        stream->bits = 8;
    }
    return (stream->byte >> (8 - stream->bits--)) & 1U;
}

/* The code is the number plus 1 in binary, after a 0 for each of its digits but the first. */
static void write_golomb(BitStream *stream, uint64_t number)
{
    unsigned digits = 1;
    for (; ((number + 1) >> digits) != 0; digits++)
        write_bit(stream, 0);
    while (digits-- > 0)
        write_bit(stream, (number + 1) >> digits);
}

static uint64_t read_golomb(BitStream *stream)
{
    const unsigned max_zeros = 52;
    unsigned zeros = 0;
    while (!stream->serialiser->failed && read_bit(stream) == 0)
        stream->serialiser->failed |= ++zeros > max_zeros;
    uint64_t code = 1;
    while (zeros-- > 0 && !stream->serialiser->failed)
        code = code << 1U | read_bit(stream);
    return code - 1;
}

void serialise_small_numbers(Serialiser *serialiser, int64_t *numbers, size_t count)
{
    BitStream stream = {.serialiser = serialiser};
    if (!serialiser->reading && count > 0)
        write_pending_zeros(serialiser);
    for (size_t i = 0; i < count; i++)
        if (serialiser->reading)
            numbers[i] = (int64_t)from_zigzag(read_golomb(&stream));
        else
            write_golomb(&stream, to_zigzag((uint64_t)numbers[i]));
    while (!serialiser->reading && stream.bits != 0)
        write_bit(&stream, 0);
}

/* ---- Values ---- */

/* Returns the number that was written or read. Only the plain encoding needs `byte_count`. */
static uint64_t serialise_number(Serialiser *serialiser, uint64_t number, size_t byte_count)
{
    return serialiser->encoding == SERIAL_DELTA ? serialise_delta(serialiser, number)
                                                : serialise_plain(serialiser, number, byte_count);
}

static size_t serialise_up_to(Serialiser *serialiser, size_t value, size_t max, size_t byte_count)
{
    const uint64_t number = serialise_number(serialiser, value, byte_count);
    if (number > max)
        serialiser->failed = true;
    return serialiser->reading && serialiser->failed ? 0 : (size_t)number;
}

size_t serialise_count(Serialiser *serialiser, size_t value, size_t max)
{
    return serialise_up_to(serialiser, value, max, sizeof(uint16_t));
}

void serialise_bool(Serialiser *serialiser, bool *value)
{
    *value = serialise_up_to(serialiser, *value, 1, 1) != 0;
}

void serialise_byte(Serialiser *serialiser, uint8_t *value)
{
    *value = (uint8_t)serialise_up_to(serialiser, *value, UINT8_MAX, 1);
}

void serialise_int(Serialiser *serialiser, int *value)
{
    *value = (int32_t)serialise_number(serialiser, (uint64_t)*value, sizeof(int32_t));
}

void serialise_uint32(Serialiser *serialiser, uint32_t *value)
{
    *value = (uint32_t)serialise_number(serialiser, *value, sizeof *value);
}

void serialise_uint64(Serialiser *serialiser, uint64_t *value)
{
    uint32_t high = (uint32_t)(*value >> 32U);
    uint32_t low = (uint32_t)*value;
    serialise_uint32(serialiser, &high);
    serialise_uint32(serialiser, &low);
    *value = (uint64_t)high << 32U | low;
}

void serialise_float(Serialiser *serialiser, float *value)
{
    int bits = 0;
    memcpy(&bits, value, sizeof bits);
    serialise_int(serialiser, &bits);
    memcpy(value, &bits, sizeof bits);
}

void serialise_double(Serialiser *serialiser, double *value)
{
    uint64_t bits = 0;
    memcpy(&bits, value, sizeof bits);
    serialise_uint64(serialiser, &bits);
    memcpy(value, &bits, sizeof bits);
}

void serialise_rounded(Serialiser *serialiser, float *values, size_t count, double unit)
{
    static const double MAX_UNITS = 1e15; /* keeps even an infinite value within the range of an integer */
    for (size_t i = 0; i < count; i++) {
        if (serialiser->reading) {
            const int64_t units = (int64_t)serialise_number(serialiser, 0, sizeof units);
            values[i] = (float)((double)units * unit);
        } else {
            const int64_t units = llround(fmax(-MAX_UNITS, fmin((double)values[i] / unit, MAX_UNITS)));
            serialise_number(serialiser, (uint64_t)units, sizeof units);
        }
    }
}

/* Serialises `count` chars. When writing, the string is padded with zeros to that length. */
static void serialise_chars(Serialiser *serialiser, char *string, size_t count)
{
    const size_t length = serialiser->reading ? 0 : strlen(string);
    for (size_t i = 0; i < count; i++) {
        uint8_t byte = i < length ? (uint8_t)string[i] : 0;
        serialise_byte(serialiser, &byte);
        if (serialiser->reading)
            string[i] = (char)byte;
    }
}

void serialise_string(Serialiser *serialiser, char **string, size_t max_length)
{
    const size_t length = serialise_count(serialiser, serialiser->reading ? 0 : strlen(*string), max_length);
    if (serialiser->reading)
        *string = NEW_ARRAY(char, length + 1);
    serialise_chars(serialiser, *string, length);
}

void serialise_text(Serialiser *serialiser, Text *text)
{
    uint32_t length = (uint32_t)text->length;
    serialise_uint32(serialiser, &length);
    for (uint32_t i = 0; i < length && !serialiser->failed; i++) {
        uint8_t byte = serialiser->reading ? 0 : (uint8_t)text->chars[i];
        serialise_byte(serialiser, &byte);
        if (serialiser->reading)
            text_add_bytes(text, &byte, 1);
    }
}

void serialise_char_array(Serialiser *serialiser, char *string, size_t size)
{
    serialise_chars(serialiser, string, size - 1);
    if (serialiser->reading) {
        string[size - 1] = '\0';
        copy_printable(string, size, string);
    }
}
