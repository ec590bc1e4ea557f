/* The broad phase finds the pairs of bodies that are close enough to be worth an exact collision test. */
#ifndef PHYSICS_COLLISION_BROAD_PHASE_H
#define PHYSICS_COLLISION_BROAD_PHASE_H

#include "physics/collision/contact.h"

/* Two bodies whose AABBs overlap. They are in the order that the table of shape pairs expects. */
typedef struct Pair {
    Body *a;
    Body *b;
    ContactCache cache;
} Pair;

/* Records that a body's AABB covers one cell of the grid. */
typedef struct GridEntry {
    Body *body;
    int next; /* the next entry in the same bucket, or -1 */
    int cell[3];
} GridEntry;

typedef struct Grid {
    float cells_per_metre;
    ARRAY(int) buckets; /* the first entry in each bucket, or -1; their number is a power of two */
    ARRAY(GridEntry) entries;
    BodyList large; /* the bodies that would cover too many cells */
} Grid;

typedef struct BroadPhase {
    ARRAY(Pair) pairs;
    long long changes_since_sort; /* how many pairs were added or removed since they were last sorted */
    bool any_pairs_invalid;       /* some body has `pairs_invalid` set */
    BodyList refitted;            /* the bodies that got a new AABB in this step */
    Grid grid;
} BroadPhase;

/* Makes the next step drop all of the body's pairs and search for them again. */
void hk_invalidate_pairs(HkWorld *world, Body *body);

typedef void NeighbourFunction(HkWorld *world, Body *body, Body *neighbour);

/* grid.c. For each refitted body, calls `found` once with every other body whose AABB overlaps its own. */
void hk_search_neighbours(HkWorld *world, NeighbourFunction *found);
/* pair_order.c. Reorders a long list of pairs to make better use of the CPU cache. */
void hk_sort_pairs(HkWorld *world);

#endif
