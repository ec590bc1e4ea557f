/* The SplitMix64 generator and the FNV-1a hash. */
#include "base/random.h"

#include <string.h>

uint64_t random_next(Random *random)
{
    random->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

size_t random_below(Random *random, size_t count)
{
    return (size_t)(random_next(random) % count);
}

float random_between(Random *random, float low, float high)
{
    /* The top 53 bits are as many as a double can hold. */
    const double fraction = (double)(random_next(random) >> 11U) / 0x1p53;
    return (float)((double)low + fraction * ((double)high - (double)low));
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t count)
{
    hash ^= 0xCBF29CE484222325U;
    for (size_t i = 0; i < count; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3U;
    return hash;
}

uint64_t hash_string(uint64_t hash, const char *string)
{
    return hash_bytes(hash, string, strlen(string) + 1);
}
