/* How joints allow for the arcs along which their parts move, and how long a substep they can stand.
 *
 * The solver sets speeds at the start of a substep, but an anchor on a turning body then curves away from its
 * tangent. Pulling it back afterwards would drain a pendulum's energy, as it would on a rope (see swing.h).
 * So the joint aims at being closed at the end of the substep instead, which is the method called SHAKE. The
 * difference between a row's mean speed over the substep and its speed at the start is its drift. These
 * formulas are given by the engine, and are not hooks. */
#include "physics/joints/swing.h"

/* rad/s. The spin of a tumbling body wanders, so its mean over the substep differs by this from its start. */
static vec3s mean_wander(const HkWorld *world, const Body *body)
{
    return can_tumble(&body->state) ? glms_vec3_scale(spin_wander(world, body), 0.5f * world->substep.dt)
                                    : glms_vec3_zero();
}

/* m/s, the mean velocity of a point along the chord of its arc, minus its velocity along the tangent. This is
 * Rodrigues' formula for a turn, with the first terms of the series for the sine and the cosine. */
static vec3s arc_drift(vec3s spin, vec3s wander, vec3s offset, float dt)
{
    vec3s mean_spin = glms_vec3_add(spin, wander);
    float angle_squared = glms_vec3_norm2(mean_spin) * dt * dt;
    vec3s tangent = glms_vec3_cross(mean_spin, offset);
    vec3s inward = glms_vec3_cross(mean_spin, tangent);
    vec3s drift = add_scaled(glms_vec3_cross(wander, offset), tangent, -angle_squared / 6.0f);
    return add_scaled(drift, inward, dt * (0.5f - angle_squared / 24.0f));
}

/* The drifts grow with the square of the spins, so they go out of date sooner if those are fast. */
static bool is_aim_outdated(const HkWorld *world, const Joint *joint, vec3s spin_a, vec3s spin_b)
{
    const vec3s *aimed = joint->constraint.aimed_spins;
    float change = glms_vec3_distance2(spin_a, aimed[0]) + glms_vec3_distance2(spin_b, aimed[1]);
    float spin = glms_vec3_norm2(spin_a) + glms_vec3_norm2(spin_b) + change;
    float allowed =
        (joint->constraint.is_rough ? ROUGH_AIM_ERROR : AIM_ERROR) / (world->substep.dt * world->substep.dt);
    return change * spin > allowed * allowed;
}

/* The series fails for a large angle. Such a plan will be made again for a shorter substep anyway. */
static vec3s spin_to_aim_for(const HkBody *body, float dt)
{
    const float max_angle = 1.5f * MAX_JOINT_SPIN;
    bool is_in_range = glms_vec3_norm2(body->angular_velocity) * dt * dt < max_angle * max_angle;
    return is_in_range ? body->angular_velocity : glms_vec3_zero();
}

void hk_aim_joint(const HkWorld *world, Joint *joint)
{
    JointConstraint *constraint = &joint->constraint;
    float dt = world->substep.dt;
    vec3s spin_a = spin_to_aim_for(&joint->a->state, dt);
    vec3s spin_b = spin_to_aim_for(&joint->b->state, dt);
    if (!is_aim_outdated(world, joint, spin_a, spin_b))
        return;
    constraint->aimed_spins[0] = spin_a;
    constraint->aimed_spins[1] = spin_b;

    vec3s wander_a = is_zero(spin_a) ? spin_a : mean_wander(world, joint->a);
    vec3s wander_b = is_zero(spin_b) ? spin_b : mean_wander(world, joint->b);
    vec3s sliding = glms_vec3_sub(arc_drift(spin_b, wander_b, constraint->point.offset_b, dt),
                                  arc_drift(spin_a, wander_a, constraint->point.offset_a, dt));
    constraint->target_velocity = glms_vec3_negate(sliding);

    /* The rows turn with a. For an anchor that slides, that gives the Coriolis effect. */
    if (!has_point(joint))
        sliding = add_scaled(
            sliding, glms_vec3_cross(spin_a, glms_vec3_add(current_parting_velocity(joint), sliding)), -dt);
    vec3s turning =
        add_scaled(glms_vec3_sub(wander_b, wander_a), glms_vec3_cross(spin_a, spin_b), -0.5f * dt);
    for (int i = 0; i < constraint->row_count; i++) {
        JointRow *row = &constraint->rows[i];
        row->drift = glms_vec3_dot(row->slides ? sliding : turning, row->along);
    }
}

/* (rad/s)^2. A pull on the lever from a body's centre to its anchor makes the body vibrate like a pendulum.
 * It turns about its centre, unless the anchor is held by a fixed body. */
static float vibration_of(const HkBody *body, vec3s lever, vec3s force, bool anchor_is_fixed)
{
    float stiffness = glms_vec3_dot(force, lever); /* N m/rad */
    if (!(stiffness > 0.0f))
        return 0.0f;
    float length_squared = glms_vec3_norm2(lever);
    float inverse_moment =
        glms_mat3_trace(body->inverse_inertia) -
        glms_vec3_dot(lever, glms_mat3_mulv(body->inverse_inertia, lever)) / length_squared;
    if (anchor_is_fixed)
        inverse_moment = glm_min(inverse_moment, body->inverse_mass / length_squared);
    return stiffness * inverse_moment;
}

/* 1/s^2, for one of a joint's bodies. Its lever must not swing far, whereas a wheel may spin further about
 * its own anchor. */
static float body_rate_squared(const Body *body, vec3s lever, vec3s force, const Body *other)
{
    const HkBody *state = &body->state;
    float spin = glms_vec3_norm2(state->angular_velocity) / (MAX_JOINT_SPIN * MAX_JOINT_SPIN);
    float length_squared = glms_vec3_norm2(lever);
    if (length_squared < HK_TINY_DISTANCE)
        return spin;
    float swing = glms_vec3_norm2(glms_vec3_cross(state->angular_velocity, lever)) / length_squared;
    float vibration = vibration_of(state, lever, force, other->fixed);
    return glm_max(spin, glm_max(swing / (MAX_LEVER_SWING * MAX_LEVER_SWING),
                                 vibration / (MAX_JOINT_VIBRATION * MAX_JOINT_VIBRATION)));
}

float hk_joint_rate_squared(const Joint *joint)
{
    const HkBallJoint *point = &joint->constraint.point;
    return glm_max(
        body_rate_squared(joint->a, point->offset_a, glms_vec3_negate(joint->lasting_force), joint->b),
        body_rate_squared(joint->b, point->offset_b, joint->lasting_force, joint->a));
}
