/* The broad phase finds the pairs of bodies that are close enough to be worth an exact collision test. */
#ifndef PHYSICS_COLLISION_BROAD_PHASE_H
#define PHYSICS_COLLISION_BROAD_PHASE_H

#include "physics/collision/aabb_tree.h"
#include "physics/collision/contact.h"

typedef struct BroadPhase {
    ARRAY(Pair) pairs;
    long long changes_since_sort; /* how many pairs were added or removed since they were last sorted */
    bool any_pairs_invalid;       /* some body has `pairs_invalid` set */
    BodyList refitted;            /* the bodies that got a new AABB in this substep */
    BodyList found;               /* the new neighbours of one of those */
    BodyList unchecked;           /* the bodies that have `unchecked` set */
    AabbTree tree;                /* each body's leaf encloses the AABB of its proxy */
} BroadPhase;

/* Makes the next step drop all of the body's pairs and search for them again. */
void hk_invalidate_pairs(HkWorld *world, Body *body);
/* Makes sure that each body's leaf encloses it where it is now. This has no effect on the simulation. */
void hk_prepare_tree_for_queries(HkWorld *world);

/* pair_order.c. Reorders a long list of pairs to make better use of the CPU cache. */
void hk_sort_pairs(HkWorld *world);

#endif
