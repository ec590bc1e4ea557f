/* The formulas of swing.h for a link with anchors, whose ends are also carried round by the spin of its
 * bodies. */
#include "physics/joints/swing.h"

/* m/s^2, the acceleration that an anchor gets from its body's spin: toward the axis, and from the way in
 * which the axis of a tumbling body wanders. */
static vec3s anchor_acceleration(const HkWorld *world, const Body *record, vec3s anchor)
{
    const HkBody *body = &record->state;
    vec3s offset = glms_mat3_mulv(body->rotation, anchor);
    vec3s spin = body->angular_velocity;
    vec3s centripetal = glms_vec3_cross(spin, glms_vec3_cross(spin, offset));
    if (!can_tumble(body))
        return centripetal;
    return glms_vec3_add(centripetal, glms_vec3_cross(spin_wander(world, record), offset));
}

/* m/s, the velocity of the link's end on b relative to its end on a. */
static vec3s relative_velocity(const Link *link)
{
    const HkBody *a = &link->a->state;
    const HkBody *b = &link->b->state;
    return glms_vec3_sub(glms_vec3_add(b->velocity, anchor_velocity(b, link->anchors.on_b)),
                         glms_vec3_add(a->velocity, anchor_velocity(a, link->anchors.on_a)));
}

float hk_anchored_swing_speed(const HkWorld *world, const Link *link, vec3s normal)
{
    float dt = world->substep.dt;
    float per_length = dt / link->spring.rest_length;
    vec3s acceleration = glms_vec3_sub(anchor_acceleration(world, link->b, link->anchors.on_b),
                                       anchor_acceleration(world, link->a, link->anchors.on_a));
    vec3s mean_velocity = add_scaled(relative_velocity(link), acceleration, 0.5f * dt);
    float speed =
        swing_speed(mean_velocity, normal, per_length) - 0.5f * dt * glms_vec3_dot(acceleration, normal);
    return glm_clamp(speed, -MAX_SWING_FRACTION / per_length, MAX_SWING_FRACTION / per_length);
}

/* A body that is tied at its centre may spin as it likes. */
static float spin_squared(const Body *body, vec3s anchor)
{
    return is_zero(anchor) ? 0.0f : glms_vec3_norm2(body->state.angular_velocity);
}

float hk_anchored_turning_squared(const Link *link)
{
    float length = link->spring.rest_length;
    float fastest = glm_max(
        glms_vec3_norm2(relative_velocity(link)) / (length * length),
        glm_max(spin_squared(link->a, link->anchors.on_a), spin_squared(link->b, link->anchors.on_b)));
    return fastest / (MAX_ANCHORED_SWING * MAX_ANCHORED_SWING);
}

/* 1/(kg m), how fast one newton of tension pulls an anchor back into line, for each metre that it is out of
 * line. Both the link and the lever from the body's centre to the anchor swing. */
static float sideways_stiffness(const Link *link, const Body *body, vec3s anchor)
{
    float at_anchor = (float)hk_inverse_mass_at(body, anchor);
    float of_lever = is_zero(anchor) ? 0.0f : (at_anchor - body->state.inverse_mass) / glms_vec3_norm(anchor);
    return at_anchor / link->spring.rest_length + of_lever;
}

float hk_anchored_vibration_squared(const Link *link, float tension)
{
    return tension * (sideways_stiffness(link, link->a, link->anchors.on_a) +
                      sideways_stiffness(link, link->b, link->anchors.on_b));
}
