/* Friction in the solver. A manifold has one set of friction axes, at the centre of its points: two tangents
 * against sliding, and up to three turning axes against twisting and rolling. friction.c sets them up.
 *
 * These functions are inline because they run for every manifold, in the solver's innermost loops. */
#ifndef PHYSICS_SOLVER_FRICTION_H
#define PHYSICS_SOLVER_FRICTION_H

#include "physics/world.h"

/* Adds friction axes to a new manifold. */
void hk_add_friction(HkWorld *world, Manifold *manifold, const HkMaterial *material_a,
                     const HkMaterial *material_b);

/* For warm starting: sets the accumulated impulses of a manifold's friction axes from its cache. */
void hk_inherit_friction_impulses(const HkWorld *world, const Manifold *manifold);

static inline bool has_friction(const Manifold *manifold)
{
    return manifold->sliding_friction >= 0 || manifold->turning_friction_count > 0;
}

/* NULL if the manifold has none. */
static inline HkFriction *sliding_friction_of(const Contacts *contacts, const Manifold *manifold)
{
    return manifold->sliding_friction < 0 ? NULL
                                          : &contacts->sliding_frictions.items[manifold->sliding_friction];
}

static inline TurningFriction *turning_friction_of(const Contacts *contacts, const Manifold *manifold,
                                                   int index)
{
    return &contacts->turning_frictions.items[manifold->first_turning_friction + index];
}

static inline void warm_start_friction_axis(HkAxis *axis, const Manifold *manifold, bool warm_starting)
{
    if (!warm_starting)
        axis->impulse = 0.0f;
    else if (axis->impulse != 0.0f)
        apply_accumulated_impulse(axis, &manifold->a->state, &manifold->b->state);
}

static inline void warm_start_friction(const Contacts *contacts, const Manifold *manifold, bool warm_starting)
{
    HkFriction *sliding = sliding_friction_of(contacts, manifold);
    for (int i = 0; sliding && i < 2; i++)
        warm_start_friction_axis(&sliding->tangents[i], manifold, warm_starting);
    for (int i = 0; i < manifold->turning_friction_count; i++)
        warm_start_friction_axis(&turning_friction_of(contacts, manifold, i)->axis, manifold, warm_starting);
}

/* Friction is limited by how hard the bodies are pressed together, so it is solved after the normal rows.
 * Returns whether it has settled. */
ALWAYS_INLINE bool solve_friction(const HkWorld *world, const Manifold *manifold)
{
    HkBody *a = &manifold->a->state;
    HkBody *b = &manifold->b->state;
    float pressing = normal_impulse(&world->contacts, manifold);
    float limit = manifold->settled_speed;
    bool changed = false;
    for (int i = 0; i < manifold->turning_friction_count; i++) {
        TurningFriction *turning = turning_friction_of(&world->contacts, manifold, i);
        float before = turning->axis.impulse;
        if (pressing == 0.0f && before == 0.0f)
            continue;
        world->hooks.apply_turning_friction(&turning->axis, turning->lever * pressing, a, b);
        changed |= has_changed(&turning->axis, before, limit / manifold->size);
    }
    HkFriction *sliding = sliding_friction_of(&world->contacts, manifold);
    if (!sliding)
        return !changed;
    float before[2] = {sliding->tangents[0].impulse, sliding->tangents[1].impulse};
    if (pressing == 0.0f && before[0] == 0.0f && before[1] == 0.0f)
        return !changed;
    world->hooks.apply_friction(sliding, pressing, a, b);
    changed |= has_changed(&sliding->tangents[0], before[0], limit);
    changed |= has_changed(&sliding->tangents[1], before[1], limit);
    return !changed;
}

/* The impulses are stored as vectors, because the next substep's tangents may point in other directions. */
static inline void store_friction_impulses(const HkWorld *world, const Manifold *manifold)
{
    const HkFriction *friction = sliding_friction_of(&world->contacts, manifold);
    vec3s sliding = glms_vec3_zero();
    for (int i = 0; friction && i < 2; i++)
        sliding = add_scaled(sliding, friction->tangents[i].direction, friction->tangents[i].impulse);
    vec3s turning = glms_vec3_zero();
    for (int i = 0; i < manifold->turning_friction_count; i++) {
        const HkAxis *axis = &turning_friction_of(&world->contacts, manifold, i)->axis;
        turning = add_scaled(turning, axis->arm_b, axis->impulse);
    }

    ContactCache *cache = cache_of(world, manifold);
    if (cache->point_count == 0)
        cache->sliding_force = cache->turning_torque = glms_vec3_zero();
    cache->sliding_force = forces_to_remember(&world->substep, cache->sliding_force, sliding);
    cache->turning_torque = forces_to_remember(&world->substep, cache->turning_torque, turning);
}

#endif
