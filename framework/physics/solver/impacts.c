/* Phase 4: bounces. They are resolved one after another, which is what passes a blow along Newton's cradle.
 *
 * An impact happens at some moment inside the substep. The impulse hook is called on copies of the bodies
 * that have the velocities of that moment. The real bodies then get the same change in velocity, and are
 * moved back by the distance that this change would wrongly carry them before the impact. So a ball turns
 * round exactly at the floor, and keeps its height. This timing is given by the engine, and is not a hook. */
#include "physics/phases.h"

typedef struct Impact {
    float time;          /* s, from the start of the substep */
    float closing_speed; /* m/s */
} Impact;

static float bounce_speed(const Manifold *manifold)
{
    return BOUNCE_SPEED * speed_scale(manifold->size);
}

/* m/s, what this step's forces add to the body's velocity. A fixed body's changes of speed are sudden. */
static vec3s gain_of(const Body *body)
{
    return body->fixed ? glms_vec3_zero() : body->motion.gain.linear;
}

/* Finds the first of a manifold's points to close during this substep. If none does, the speed is 0. */
static Impact first_impact(const HkWorld *world, const Manifold *manifold)
{
    const HkBody *a = &manifold->a->state;
    const HkBody *b = &manifold->b->state;
    const Row *points = points_of(&world->contacts, manifold);
    Impact first = {.time = world->substep.dt};
    for (int i = 0; i < manifold->point_count; i++) {
        float speed = -separating_speed(&points[i], manifold->linear_only, a, b);
        float gap = glm_max(-current_depth(&points[i], a, b), 0.0f);
        if (speed > bounce_speed(manifold) && gap < speed * first.time)
            first = (Impact){gap / speed, speed};
    }
    return first;
}

/* A copy of the body with the velocity that it has `time` seconds into the substep. The velocity in a body is
 * the one for the middle of the substep if it takes shares of the forces, and otherwise for the middle of the
 * step. */
static HkBody state_at(const HkWorld *world, const Body *body, float time)
{
    HkBody copy = body->state;
    float dt = world->settings.dt;
    float elapsed = body->motion.takes_shares ? time : time + (dt - world->substep.time_left);
    copy.velocity = add_scaled(copy.velocity, gain_of(body), (elapsed - velocity_age(world, body)) / dt);
    return copy;
}

/* Finds the single point at which an impact with several points acts. It stops copies of the bodies at all
 * the points together, and takes the centre of those impulses. If the points bounced one by one instead, a
 * cube that is dropped flat would start to spin. */
static HkContact centre_of_impact(const HkWorld *world, const Manifold *manifold, HkBody a, HkBody b)
{
    const Row *points = points_of(&world->contacts, manifold);
    int count = manifold->point_count;
    HkAxis axes[MAX_POINTS];
    float target_speeds[MAX_POINTS];
    for (int i = 0; i < count; i++) {
        axes[i] = points[i].axis;
        axes[i].impulse = 0.0f;
        /* A point that is more than FLAT_DEPTH above the deepest one has not landed yet, so it may keep
         * approaching. */
        float height = height_above_deepest(points, count, &points[i]);
        target_speeds[i] = glm_min(flat_depth(manifold) - height, 0.0f) / world->substep.dt;
    }

    float impulses[MAX_POINTS] = {0};
    for (int sweep = 0; sweep < IMPACT_POINT_SWEEPS; sweep++) {
        for (int i = 0; i < count; i++) {
            world->hooks.apply_axis_impulse(&axes[i], target_speeds[i], &a, &b);
            impulses[i] = axes[i].impulse;
        }
    }
    return hk_mean_contact(points, impulses, count);
}

/* Calls whichever impulse hook suits the manifold, and returns the impulse. */
static float bounce(const HkWorld *world, const Manifold *manifold, float restitution, HkBody *a, HkBody *b)
{
    Row point = *points_of(&world->contacts, manifold);
    if (manifold->linear_only) {
        point.contact.restitution = restitution;
        return world->hooks.apply_collision_impulse(&point.contact, a, b);
    }
    if (manifold->point_count > 1) {
        point.contact = centre_of_impact(world, manifold, *a, *b);
        world->hooks.prepare_axis(&point.contact, a, b, &point.axis);
    }
    point.axis.impulse = 0.0f;
    float closing_speed = glm_max(-separating_speed(&point, manifold->linear_only, a, b), 0.0f);
    world->hooks.apply_axis_impulse(&point.axis, restitution * closing_speed, a, b);
    return point.axis.impulse;
}

/* Gives the real body the change that its copy went through at `time`. */
static void apply_bounce(const HkWorld *world, Body *body, const HkBody *bounced_copy, float time)
{
    vec3s change = glms_vec3_sub(bounced_copy->velocity, state_at(world, body, time).velocity);
    body->state.velocity = glms_vec3_add(body->state.velocity, change);
    body->state.angular_velocity = bounced_copy->angular_velocity;
    if (!world->settings.explicit_euler)
        body->state.position = add_scaled(body->state.position, change, -time);
}

/* Returns whether the manifold bounced. */
static bool resolve_impact(const HkWorld *world, Manifold *manifold)
{
    Body *a = manifold->a;
    Body *b = manifold->b;
    float restitution = manifold->restitution;
    if (restitution == 0.0f)
        return false;

    /* The speed that a resting body gains from one step of gravity does not count as an impact. */
    Impact impact = first_impact(world, manifold);
    vec3s normal = points_of(&world->contacts, manifold)->contact.normal;
    float from_gravity = fabsf(distance_along(gain_of(a), gain_of(b), normal));
    if (!(impact.closing_speed > bounce_speed(manifold) + from_gravity))
        return false;

    HkBody copy_a = state_at(world, a, impact.time);
    HkBody copy_b = state_at(world, b, impact.time);
    manifold->impact_impulse += bounce(world, manifold, restitution, &copy_a, &copy_b);
    apply_bounce(world, a, &copy_a, impact.time);
    apply_bounce(world, b, &copy_b, impact.time);
    return true;
}

void hk_resolve_impacts(HkWorld *world)
{
    if (!world->contacts.any_bouncy || !has_feature(world, FEATURE_IMPULSES))
        return;

    bool bounced = true;
    for (int round = 0; bounced && round < MAX_IMPACT_ROUNDS; round++) {
        bounced = false;
        for (int i = 0; i < world->contacts.manifolds.count; i++)
            bounced |= resolve_impact(world, &world->contacts.manifolds.items[i]);
    }
}
