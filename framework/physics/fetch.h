/* Asking the processor for what a loop will need a few rounds later. None of this changes any result.
 *
 * A large pile does not fit the cache, and would otherwise be waited for piece by piece. The functions must
 * be inlined: a compiler drops a call that seems to do nothing. */
#ifndef PHYSICS_FETCH_H
#define PHYSICS_FETCH_H

#include "physics/manifolds.h"

#include <stddef.h>

enum {
    FETCH_LEAD = 8,  /* rounds */
    CACHE_LINE = 64, /* bytes */
};

/* All that finding a contact reads of it. */
ALWAYS_INLINE void fetch_body(const Body *body)
{
    for (size_t offset = 0; offset < offsetof(Body, bounds); offset += CACHE_LINE)
        __builtin_prefetch((const char *)body + offset);
}

/* For a loop over the pairs. A pair must have arrived before it can say which bodies to ask for. */
ALWAYS_INLINE void fetch_for_finding(const HkWorld *world, int index)
{
    if (index + 2 * FETCH_LEAD >= world->pairs.count)
        return;
    const Pair *later = &world->pairs.items[index + 2 * FETCH_LEAD];
    __builtin_prefetch(later);
    __builtin_prefetch(later->impulses);
    fetch_body(world->pairs.items[index + FETCH_LEAD].a);
    fetch_body(world->pairs.items[index + FETCH_LEAD].b);
}

/* For a loop over the manifolds that moves their bodies. */
ALWAYS_INLINE void fetch_for_solving(const HkWorld *world, int index)
{
    if (index + FETCH_LEAD >= world->manifolds.count)
        return;
    const Manifold *manifold = &world->manifolds.items[index + FETCH_LEAD];
    __builtin_prefetch(&manifold->a->state.velocity);
    __builtin_prefetch(&manifold->b->state.velocity);
    __builtin_prefetch(&points_of(world, manifold)->contact);
    __builtin_prefetch(&points_of(world, manifold)->axis.impulse);
    if (manifold->friction >= 0) {
        const HkFriction *friction = &world->frictions.items[manifold->friction];
        __builtin_prefetch(&friction->tangents[0].impulse);
        __builtin_prefetch(&friction->tangents[1].mass);
    }
}

/* For a loop over the manifolds that writes to their pairs. */
ALWAYS_INLINE void fetch_for_remembering(const HkWorld *world, int index)
{
    if (index + FETCH_LEAD >= world->first_rope)
        return;
    const Manifold *manifold = &world->manifolds.items[index + FETCH_LEAD];
    __builtin_prefetch(&manifold->pair->touching);
    __builtin_prefetch(manifold->pair->impulses);
    __builtin_prefetch(&points_of(world, manifold)->contact.depth);
    __builtin_prefetch(&points_of(world, manifold)->axis.impulse);
}

#endif
