/* Seeded random numbers, and hashes. Both give the same results on every machine. Neither is secure enough
 * for cryptography. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stddef.h>
#include <stdint.h>

/* Any number is a good seed: `Random random = {seed};` */
typedef struct Random {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);
/* Returns a number from 0 to count - 1. */
size_t random_below(Random *random, size_t count);
float random_between(Random *random, float low, float high);

/* Start with a `hash` of 0. To hash several things together, pass each result to the next call. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t count);
uint64_t hash_string(uint64_t hash, const char *string);

#endif
