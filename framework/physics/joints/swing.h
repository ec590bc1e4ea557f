/* How ropes and rods swing: the speed that keeps their ends on a circle, and how fast they turn and vibrate.
 *
 * Within a substep, bodies move in straight lines, which leave that circle. Pulling them back afterwards
 * would cost a 1 m pendulum a third of its energy in 10 s, while aiming at the circle in advance costs
 * nothing. These formulas are given by the engine, and are not hooks. Most are inline because they run for
 * every link, some of them in every pass. */
#ifndef PHYSICS_JOINTS_SWING_H
#define PHYSICS_JOINTS_SWING_H

#include "physics/world.h"

/* The most that a link may be shortened in one substep, as a fraction of its length. A rope that whirls
 * through a large angle in one substep cannot be followed accurately, and must not fling its bodies. */
#define MAX_SWING_FRACTION 0.1f

/* m/s, how fast the ends must approach each other, given their relative velocity. `per_length` is the substep
 * divided by the link's length. This is Pythagoras' theorem, as a series in the sine of the angle through
 * which it turns. */
static inline float swing_speed(vec3s velocity, vec3s normal, float per_length)
{
    float across_squared = glms_vec3_norm2(glms_vec3_cross(velocity, normal));
    float sine_squared = across_squared * per_length * per_length;
    if (sine_squared > 2.0f * MAX_SWING_FRACTION)
        return MAX_SWING_FRACTION / per_length;
    return 0.5f * across_squared * per_length * (1.0f + 0.25f * sine_squared);
}

/* The same for a link with anchors, which move along arcs of their own. */
float hk_anchored_swing_speed(const HkWorld *world, const Link *link, vec3s normal);

/* m/s, the velocity that an anchor gets from its body's spin. */
static inline vec3s anchor_velocity(const HkBody *body, vec3s anchor)
{
    return glms_vec3_cross(body->angular_velocity, glms_mat3_mulv(body->rotation, anchor));
}

static inline bool can_tumble(const HkBody *body)
{
    return !has_isotropic_inertia(body) && glms_vec3_min(body->inertia) > 0.0f;
}

/* rad/s^2, how fast the spin of a tumbling body changes by itself. */
static inline vec3s spin_wander(const HkWorld *world, const Body *body)
{
    vec3s momentum = spin_momentum_of(&world->hooks, body);
    return glms_mat3_mulv(body->state.inverse_inertia,
                          glms_vec3_cross(momentum, body->state.angular_velocity));
}

/* m/s, the fastest that the spin of the bodies can move the two anchors apart. */
static inline float max_anchor_speed(const Link *link)
{
    if (!link->anchored)
        return 0.0f;
    return glms_vec3_norm(anchor_velocity(&link->a->state, link->anchors.on_a)) +
           glms_vec3_norm(anchor_velocity(&link->b->state, link->anchors.on_b));
}

float hk_anchored_turning_squared(const Link *link);
float hk_anchored_vibration_squared(const Link *link, float tension);

/* 1/s^2, the square of how many substeps a second needs for the link's turning. A row holds only along the
 * direction that the link has at the start of a substep, so the link must not turn far. */
static inline float turning_squared(const Link *link)
{
    if (link->anchored)
        return hk_anchored_turning_squared(link);
    float arc = MAX_SWING * link->spring.rest_length;
    return glms_vec3_distance2(link->b->state.velocity, link->a->state.velocity) / (arc * arc);
}

/* (rad/s)^2. A link under tension (N) vibrates sideways like a plucked string, and this is the square of how
 * fast. */
static inline float vibration_squared(const Link *link, float tension)
{
    if (link->anchored)
        return hk_anchored_vibration_squared(link, tension);
    return tension * (link->a->state.inverse_mass + link->b->state.inverse_mass) / link->spring.rest_length;
}

#endif
