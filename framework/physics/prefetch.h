/* Prefetching: asking the processor to start loading data that a loop will need a few iterations later.
 *
 * None of this changes any result, so you can skip it when reading the engine. A large pile of bodies does
 * not fit in the CPU cache, and without these hints the loops would spend much of their time waiting for
 * memory. The functions must be inlined, because a compiler removes a call that appears to do nothing. */
#ifndef PHYSICS_PREFETCH_H
#define PHYSICS_PREFETCH_H

#include "physics/world.h"

#include <stddef.h>

enum {
    PREFETCH_DISTANCE = 8, /* iterations */
    CACHE_LINE = 64,       /* bytes */
};

/* Loads the part of a body that the narrow phase reads. */
ALWAYS_INLINE void prefetch_body(const Body *body)
{
    for (size_t offset = 0; offset < offsetof(Body, motion.start_position); offset += CACHE_LINE)
        __builtin_prefetch((const char *)body + offset);
}

/* For a loop over the moving bodies. */
ALWAYS_INLINE void prefetch_for_moving(const BodyList *moving, int index)
{
    if (index + PREFETCH_DISTANCE >= moving->count)
        return;
    for (size_t offset = 0; offset < offsetof(Body, proxy.old_aabb); offset += CACHE_LINE)
        __builtin_prefetch((const char *)moving->items[index + PREFETCH_DISTANCE] + offset);
}

/* For a loop over the pairs. A pair is requested earlier than its bodies, since it holds their addresses. */
ALWAYS_INLINE void prefetch_for_narrow_phase(const BroadPhase *broad_phase, int index)
{
    if (index + 2 * PREFETCH_DISTANCE >= broad_phase->pairs.count)
        return;
    const Pair *later = &broad_phase->pairs.items[index + 2 * PREFETCH_DISTANCE];
    __builtin_prefetch(later);
    __builtin_prefetch(later->cache.forces);
    prefetch_body(broad_phase->pairs.items[index + PREFETCH_DISTANCE].a);
    prefetch_body(broad_phase->pairs.items[index + PREFETCH_DISTANCE].b);
}

/* For a loop over the manifolds that changes the velocities of their bodies. */
ALWAYS_INLINE void prefetch_for_solving(const Contacts *contacts, int index)
{
    if (index + PREFETCH_DISTANCE >= contacts->manifolds.count)
        return;
    const Manifold *manifold = &contacts->manifolds.items[index + PREFETCH_DISTANCE];
    __builtin_prefetch(&manifold->a->state.velocity);
    __builtin_prefetch(&manifold->b->state.velocity);
    __builtin_prefetch(&points_of(contacts, manifold)->contact);
    __builtin_prefetch(&points_of(contacts, manifold)->axis.impulse);
    if (manifold->sliding_friction >= 0) {
        const HkFriction *friction = &contacts->sliding_frictions.items[manifold->sliding_friction];
        __builtin_prefetch(&friction->tangents[0].impulse);
        __builtin_prefetch(&friction->tangents[1].mass);
    }
}

/* For a loop over the manifolds that writes to their contact caches. */
ALWAYS_INLINE void prefetch_for_caching(const Contacts *contacts, int index)
{
    if (index + PREFETCH_DISTANCE >= contacts->manifolds.count)
        return;
    const Manifold *manifold = &contacts->manifolds.items[index + PREFETCH_DISTANCE];
    __builtin_prefetch(&manifold->pair->touch);
    __builtin_prefetch(manifold->pair->cache.forces);
    __builtin_prefetch(&points_of(contacts, manifold)->contact.depth);
    __builtin_prefetch(&points_of(contacts, manifold)->axis.impulse);
}

/* For a loop over the active joints that reads the bytes of each from `start` to `end`. */
ALWAYS_INLINE void prefetch_joint(const Joints *joints, int index, size_t start, size_t end)
{
    const int distance = PREFETCH_DISTANCE / 2; /* each iteration does much work */
    if (index + distance >= joints->active.count)
        return;
    for (size_t offset = start; offset < end; offset += CACHE_LINE)
        __builtin_prefetch((const char *)joints->active.items[index + distance] + offset);
}

#endif
