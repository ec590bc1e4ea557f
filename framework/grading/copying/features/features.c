/* Collecting features, and combining their hashes. */
#include "grading/copying/features/features.h"

#include "base/random.h"

uint64_t hash_pair(uint64_t first, uint64_t second)
{
    Random mixer = {first * 0x100000001B3U + second};
    return random_next(&mixer);
}

void features_add(Features *features, FeatureKind kind, uint64_t hash, Span span)
{
    LIST_ADD(features, (Feature){hash_pair(hash, kind), kind, span});
}
