/* Groups the moving bodies into islands with union-find.
 *
 * Every body points to a parent, and following the parents leads to a root that represents the whole island.
 * Two islands are merged by making one root the parent of the other. The root that has rested for less time
 * wins, so an island is ready to sleep exactly when its root is. */
#include "physics/world.h"

Body *hk_island_root(Body *body)
{
    while (body->island.parent != body) {
        /* Path halving: point to the grandparent, so that the next search is shorter. */
        body->island.parent = body->island.parent->island.parent;
        body = body->island.parent;
    }
    return body;
}

/* A fixed body that the user moves counts as moving and never rests, so it keeps its neighbours awake. */
static void merge_islands(Body *a, Body *b)
{
    if (!a->moving || !b->moving)
        return;
    Body *root_a = hk_island_root(a);
    Body *root_b = hk_island_root(b);
    if (root_a->sleep.rest_time < root_b->sleep.rest_time)
        root_b->island.parent = root_a;
    else
        root_a->island.parent = root_b;
}

void hk_build_islands(const HkWorld *world)
{
    for (int i = 0; i < world->moving.count; i++) {
        Body *body = world->moving.items[i];
        body->island = (BodyIsland){.parent = body, .next = body};
    }
    for (int i = 0; i < world->broad_phase.pairs.count; i++) {
        const Pair *pair = &world->broad_phase.pairs.items[i];
        if (pair->kind == PAIR_SOLID)
            merge_islands(pair->a, pair->b);
    }
    for (int i = 0; i < world->links.count; i++) {
        const Link *link = &world->links.items[i];
        if (link_exists(link))
            merge_islands(link->a, link->b);
    }
}
