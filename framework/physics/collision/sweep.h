/* A sweep repeats a collision test along the paths of two bodies.
 *
 * While there is still a gap, the normal is not yet the one with which the bodies will meet. A ball that hits
 * at a glancing angle would leave in the wrong direction, and one that only passes a corner would hit it. So
 * if the gap closes during this substep, copies of the bodies are moved ahead to that moment and tested
 * again. This is a simple form of conservative advancement, and it is given by the engine: no hook does it.
 */
#ifndef PHYSICS_COLLISION_SWEEP_H
#define PHYSICS_COLLISION_SWEEP_H

#include "physics/collision/shape_pairs.h"
#include "physics/world.h"

/* Only b is moved, relative to a. */
typedef struct Sweep {
    const Pair *pair;
    CollisionTest *collide;
    vec3s velocity; /* m/s, of b relative to a */
    vec3s spin_a;   /* rad/s; zero where turning does not change the shape's outline */
    vec3s spin_b;
    float speed; /* m/s, the fastest that any point of b moves relative to a */
    float time;  /* s, how far ahead the bodies have been moved */
    CollisionQuery query;
    HkContact *contacts; /* what the last test found */
    int count;
} Sweep;

/* A query for the pair as it is now, with room for a gap that is wider by `reach` (m) than at rest. */
ALWAYS_INLINE CollisionQuery query_for(const HkWorld *world, Pair *pair, float reach)
{
    float scale = length_scale(pair_size(pair));
    return (CollisionQuery){.shape_a = &pair->a->shape,
                            .shape_b = &pair->b->shape,
                            .a = &pair->a->state,
                            .b = &pair->b->state,
                            .margin = CONTACT_MARGIN * scale + reach,
                            .scale = scale,
                            .jointed = pair->a->motion.jointed || pair->b->motion.jointed,
                            .convex_hooks = &world->convex_hooks,
                            .simplex = &pair->simplex,
                            .separating_axis = pair->separating_axis};
}

/* m, the widest gap that the pair could close in this substep. */
static inline float reach_of(const HkWorld *world, const Pair *pair)
{
    float spin_speed = pair->a->proxy.spin_speed + pair->b->proxy.spin_speed;
    return closing_distance(pair->a, pair->b, spin_speed, world->substep.dt);
}

static inline vec3s spin_of_outline(const Body *body)
{
    return body->proxy.spin_speed > 0.0f ? body->state.angular_velocity : glms_vec3_zero();
}

/* A sweep along the paths that the bodies are about to take. It has found no contacts yet. */
static inline Sweep sweep_ahead(const HkWorld *world, const Pair *pair, const CollisionQuery *query,
                                float reach)
{
    return (Sweep){.pair = pair,
                   .collide = shape_pair(pair->a, pair->b)->collide,
                   .velocity = glms_vec3_sub(pair->b->state.velocity, pair->a->state.velocity),
                   .spin_a = spin_of_outline(pair->a),
                   .spin_b = spin_of_outline(pair->b),
                   .speed = reach / world->substep.dt,
                   .query = *query};
}

/* True if the test found a gap within the margin at every point, so that advancing may change the result. */
static inline bool is_apart(const CollisionQuery *query, const HkContact *contacts, int count)
{
    for (int i = 0; i < count; i++) {
        if (!(contacts[i].depth < 0.0f))
            return false;
    }
    return count > 0 || !is_zero(query->overlap.normal);
}

/* Repeats the test with the bodies moved ahead by `time` (s). */
void hk_test_at(const HkWorld *world, Sweep *sweep, float time);
/* Moves the bodies ahead until they touch, for at most `duration` (s). Returns the time at which they are
 * expected to touch, which is later than that or infinite if they do not. If they have passed each other, no
 * contacts are left. */
float hk_advance_to_contact(const HkWorld *world, Sweep *sweep, float duration);
/* Moves the contacts back to where b is at an earlier `time` (s), without testing again. */
void hk_move_contacts_back(Sweep *sweep, float time);
/* For a sweep that runs backward from where the bodies are now, and takes one second to reach where they
 * were: finds out whether they overlapped on the way. */
Meeting hk_sweep_for_meeting(const HkWorld *world, Sweep *sweep);

#endif
