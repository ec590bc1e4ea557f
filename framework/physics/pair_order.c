/* Keeping a long list of pairs roughly in the order of their bodies.
 *
 * The step visits the pairs a dozen times. With thousands of bodies the cache cannot hold them all, so it
 * pays to finish with one group of bodies before going on to the next. Within a group disorder is better:
 * the processor can work on two contacts at once if they share no body. */
#include "physics/grid.h"

enum {
    GROUPS = 64,
    FEWEST_PAIRS = 4096, /* fewer fit the cache in any order */
    DISORDER_SHARE = 16  /* sort again once one pair in so many has come or gone */
};

static int group_of(const HkWorld *world, const Pair *pair)
{
    return (int)((long long)pair->b->handle.slot * GROUPS / world->bodies.count);
}

/* A counting sort in place, since the step must not allocate. */
void hk_order_pairs(HkWorld *world)
{
    Pair *pairs = world->pairs.items;
    if (world->pairs.count < FEWEST_PAIRS || world->pair_changes < world->pairs.count / DISORDER_SHARE)
        return;
    world->pair_changes = 0;

    int end[GROUPS] = {0};
    int next[GROUPS] = {0};
    for (int i = 0; i < world->pairs.count; i++)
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
