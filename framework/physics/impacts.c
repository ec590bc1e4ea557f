/* Phase 4: bounces, one after another. That order is what passes a blow along Newton's cradle.
 *
 * An impact happens at some moment within the step. The hook is called on copies of the bodies that have
 * the velocities of that moment; the real bodies then get the change, and are set back by as much as it
 * would have moved them before that moment. So a ball turns at the floor, and keeps its height. */
#include "physics/manifolds.h"
#include "physics/phases.h"

typedef struct Impact {
    float time;  /* s, from the step's start */
    float speed; /* m/s, of closing */
} Impact;

/* The first of a manifold's points to close within this step, if any does; else the speed is 0. */
static Impact first_impact(const HkWorld *world, const Manifold *manifold)
{
    const HkBody *a = &manifold->a->state;
    const HkBody *b = &manifold->b->state;
    const Point *points = points_of(world, manifold);
    Impact first = {.time = world->settings.dt};
    for (int i = 0; i < manifold->point_count; i++) {
        float speed = -parting_speed(manifold, &points[i], a, b);
        float gap = glm_max(-depth_now(&points[i], a, b), 0.0f);
        if (speed > BOUNCE_SPEED && gap < speed * first.time)
            first = (Impact){gap / speed, speed};
    }
    return first;
}

/* After phase 3, a body's velocity is the one that it has in the middle of the step. */
static HkBody copy_at(const HkWorld *world, const Body *body, float time)
{
    HkBody copy = body->state;
    copy.velocity = add_scaled(copy.velocity, body->gained, time / world->settings.dt - 0.5f);
    return copy;
}

/* Where a flat impact acts as a whole: stops copies of the bodies at all points together, and sees where
 * the push was needed. Bouncing the points one by one would set a cube spinning that was dropped flat. */
static HkContact impact_point(const HkWorld *world, const Manifold *manifold, HkBody a, HkBody b)
{
    const Point *points = points_of(world, manifold);
    int count = manifold->point_count;
    HkAxis axes[MOST_POINTS];
    float targets[MOST_POINTS];
    for (int i = 0; i < count; i++) {
        axes[i] = points[i].axis;
        axes[i].impulse = 0.0f;
        targets[i] =
            glm_min(FLAT_DEPTH - lag_behind_deepest(points, count, &points[i]), 0.0f) / world->settings.dt;
    }

    float impulses[MOST_POINTS] = {0};
    for (int sweep = 0; sweep < IMPACT_POINT_SWEEPS; sweep++) {
        for (int i = 0; i < count; i++) {
            world->hooks.apply_axis_impulse(&axes[i], targets[i], &a, &b);
            impulses[i] = axes[i].impulse;
        }
    }
    return hk_mean_contact(points, impulses, count);
}

/* Calls the impulse hook that suits the manifold, and returns the impulse. */
static float bounce(const HkWorld *world, const Manifold *manifold, float restitution, HkBody *a, HkBody *b)
{
    Point point = *points_of(world, manifold);
    if (manifold->centred) {
        point.contact.restitution = restitution;
        return world->hooks.apply_collision_impulse(&point.contact, a, b);
    }
    if (manifold->point_count > 1) {
        point.contact = impact_point(world, manifold, *a, *b);
        world->hooks.prepare_axis(&point.contact, a, b, &point.axis);
    }
    point.axis.impulse = 0.0f;
    float closing_speed = glm_max(-parting_speed(manifold, &point, a, b), 0.0f);
    world->hooks.apply_axis_impulse(&point.axis, restitution * closing_speed, a, b);
    return point.axis.impulse;
}

static void take_over_change(const HkWorld *world, Body *body, const HkBody *after, float time)
{
    vec3s change = glms_vec3_sub(after->velocity, copy_at(world, body, time).velocity);
    body->state.velocity = glms_vec3_add(body->state.velocity, change);
    body->state.angular_velocity = after->angular_velocity;
    if (!world->settings.explicit_euler)
        body->state.position = add_scaled(body->state.position, change, -time);
}

/* Returns whether the manifold bounced. */
static bool resolve_impact(const HkWorld *world, Manifold *manifold)
{
    Body *a = manifold->a;
    Body *b = manifold->b;
    float restitution = glm_max(a->material.restitution, b->material.restitution);
    if (restitution == 0.0f)
        return false;

    /* What one step of gravity gives a body at rest is no impact. */
    Impact impact = first_impact(world, manifold);
    float from_gravity =
        fabsf(distance_along(a->gained, b->gained, points_of(world, manifold)->contact.normal));
    if (!(impact.speed > BOUNCE_SPEED + from_gravity))
        return false;

    HkBody copy_a = copy_at(world, a, impact.time);
    HkBody copy_b = copy_at(world, b, impact.time);
    manifold->impact_impulse += bounce(world, manifold, restitution, &copy_a, &copy_b);
    take_over_change(world, a, &copy_a, impact.time);
    take_over_change(world, b, &copy_b, impact.time);
    return true;
}

void hk_resolve_impacts(HkWorld *world)
{
    if (!world->any_bouncy || world->sheet < SHEET_IMPULSES)
        return;
    for (int i = 0; i < world->moving.count; i++) {
        Body *body = world->moving.items[i];
        body->gained = glms_vec3_sub(body->state.velocity, body->start_velocity);
    }

    bool bounced = true;
    for (int round = 0; bounced && round < MOST_IMPACT_ROUNDS; round++) {
        bounced = false;
        for (int i = 0; i < world->first_rope; i++)
            bounced |= resolve_impact(world, &world->manifolds.items[i]);
    }
}
