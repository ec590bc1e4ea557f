/* Finding the bodies whose bounds overlap a given body's, without looking at all of them. */
#ifndef PHYSICS_GRID_H
#define PHYSICS_GRID_H

#include "physics/records.h"

typedef void NeighbourFunction(HkWorld *world, Body *body, Body *neighbour);

/* Calls `found` once for each refitted body and each other body whose bounds overlap its own. */
void hk_search_neighbours(HkWorld *world, NeighbourFunction *found);

/* pair_order.c */
void hk_order_pairs(HkWorld *world);

static inline bool bounds_overlap(const Bounds *a, const Bounds *b)
{
    return (a->low.x <= b->high.x) & (b->low.x <= a->high.x) & (a->low.y <= b->high.y) &
           (b->low.y <= a->high.y) & (a->low.z <= b->high.z) & (b->low.z <= a->high.z);
}

static inline bool can_collide(const Body *body)
{
    return body->life == LIFE_SIMULATED && !body->no_collisions;
}

#endif
