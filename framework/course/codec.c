/* Prediction, runs of zeros, and integers of seven bits a byte. */
#include "course/codec.h"

#include <math.h>

static void put(Codec *codec, uint64_t number)
{
    for (; number >= 0x80; number >>= 7U)
        text_add_bytes(&codec->bytes, &(uint8_t){(uint8_t)(number | 0x80U)}, 1);
    text_add_bytes(&codec->bytes, &(uint8_t){(uint8_t)number}, 1);
}

static uint64_t get(Codec *codec)
{
    uint64_t number = 0;
    for (unsigned shift = 0; shift < 64 && codec->at < codec->bytes.length; shift += 7) {
        const uint8_t byte = (uint8_t)codec->bytes.chars[codec->at++];
        number |= (uint64_t)(byte & 0x7FU) << shift;
        if (byte < 0x80)
            return number;
    }
    codec->damaged = true;
    return 0;
}

/* Tokens up to LONGEST_RUN are runs of zeros. The others are differences, with the sign in the last bit. */
enum {
    LONGEST_RUN = 48
};

void codec_finish(Codec *codec)
{
    if (codec->zeros > 0)
        put(codec, codec->zeros);
    codec->zeros = 0;
}

static void put_difference(Codec *codec, uint64_t difference)
{
    if (difference != 0 || codec->zeros == LONGEST_RUN)
        codec_finish(codec);
    if (difference == 0)
        codec->zeros++;
    else
        put(codec, LONGEST_RUN + ((difference << 1U) ^ (0 - (difference >> 63U))));
}

static uint64_t get_difference(Codec *codec)
{
    if (codec->zeros == 0) {
        const uint64_t token = get(codec);
        if (token == 0 || token > LONGEST_RUN)
            return ((token - LONGEST_RUN) >> 1U) ^ (0 - ((token - LONGEST_RUN) & 1U));
        codec->zeros = token;
    }
    codec->zeros--;
    return 0;
}

static void code_number(Codec *codec, int64_t *value)
{
    const bool is_new = codec->column == codec->trends.count;
    if (is_new)
        LIST_ADD(&codec->trends, (Trend){0});
    Trend *trend = &codec->trends.items[codec->column++];
    const uint64_t expected = trend->last + trend->change;
    if (codec->reading)
        *value = (int64_t)(expected + get_difference(codec));
    else
        put_difference(codec, (uint64_t)*value - expected);
    *trend = (Trend){(uint64_t)*value, is_new ? 0 : (uint64_t)*value - trend->last};
}

void codec_next_row(Codec *codec)
{
    codec->column = 0;
}

void codec_next_table(Codec *codec)
{
    codec->column = codec->trends.count = 0;
}

void codec_free(Codec *codec)
{
    text_free(&codec->bytes);
    LIST_FREE(&codec->trends);
}

void code_bits(Codec *codec, uint64_t *value)
{
    int64_t high = (int64_t)(*value >> 32U);
    int64_t low = (int64_t)(*value & UINT32_MAX);
    code_number(codec, &high);
    code_number(codec, &low);
    *value = (uint64_t)high << 32U | (uint32_t)low;
}

void code_int(Codec *codec, int *value)
{
    int64_t number = *value;
    code_number(codec, &number);
    *value = (int)number;
}

size_t code_count(Codec *codec, size_t value, size_t most)
{
    int64_t number = (int64_t)value;
    code_number(codec, &number);
    if ((uint64_t)number > most)
        codec->damaged = true;
    return codec->damaged ? 0 : (size_t)number;
}

void code_exact(Codec *codec, float *value)
{
    int bits = 0;
    memcpy(&bits, value, sizeof bits);
    code_int(codec, &bits);
    memcpy(value, &bits, sizeof bits);
}

void code_rounded(Codec *codec, float *values, size_t count, double unit)
{
    static const double LARGEST = 1e15;
    for (size_t i = 0; i < count; i++) {
        int64_t units = codec->reading ? 0 : llround(fmax(-LARGEST, fmin((double)values[i] / unit, LARGEST)));
        code_number(codec, &units);
        if (codec->reading)
            values[i] = (float)((double)units * unit);
    }
}

/* Takes `size` columns whatever its length, so that the columns after it stay in their places. */
void code_string(Codec *codec, char *string, size_t size)
{
    const size_t length = codec->reading ? 0 : strlen(string);
    for (size_t i = 0; i + 1 < size; i++) {
        const size_t byte = code_count(codec, i < length ? (uint8_t)string[i] : 0, UINT8_MAX);
        if (codec->reading)
            string[i] = (char)byte;
    }
    if (codec->reading) {
        string[size - 1] = '\0';
        copy_printable(string, size, string);
    }
}
