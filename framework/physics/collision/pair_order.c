/* Keeps a long list of pairs roughly in the order of their bodies. This is only for speed.
 *
 * A step visits every pair about a dozen times. With thousands of bodies the CPU cache cannot hold them all,
 * so it pays to finish one group of bodies before going on to the next. Within a group it is better not to
 * sort, because the processor can work on two contacts at once if they have no body in common. */
#include "physics/world.h"

enum {
    GROUPS = 64,
    MIN_PAIRS = 4096, /* fewer than this fit in the cache in any order */
    RESORT_RATIO = 16 /* sort again once one pair in this many has been added or removed */
};

static int group_of(const HkWorld *world, const Pair *pair)
{
    return (int)((long long)pair->b->handle.slot * GROUPS / world->bodies.count);
}

/* A counting sort, done in place because the step must not allocate. */
void hk_sort_pairs(HkWorld *world)
{
    Pair *pairs = world->broad_phase.pairs.items;
    int count = world->broad_phase.pairs.count;
    if (count < MIN_PAIRS || world->broad_phase.changes_since_sort < count / RESORT_RATIO)
        return;
    world->broad_phase.changes_since_sort = 0;

    int end[GROUPS] = {0};
    int next[GROUPS] = {0};
    for (int i = 0; i < count; i++)
        end[group_of(world, &pairs[i])]++;
    for (int group = 1; group < GROUPS; group++) {
        next[group] = end[group - 1];
        end[group] += end[group - 1];
    }

    for (int group = 0; group < GROUPS; group++) {
        while (next[group] < end[group]) {
            Pair *here = &pairs[next[group]];
            Pair *home = &pairs[next[group_of(world, here)]++];
            Pair displaced = *home;
            *home = *here;
            *here = displaced;
        }
    }
}
