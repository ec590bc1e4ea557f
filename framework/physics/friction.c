/* Setting up a manifold's friction, and carrying it over to the next step.
 *
 * A manifold has one friction, at the centre of its points: two tangents against sliding, and up to three
 * axes against twisting and rolling. All is measured before gravity acts, while a body at rest is still. */
#include "physics/manifolds.h"

/* Two directions across the normal. The first follows `motion` where there is any to speak of, so that
 * friction opposes it exactly even where the body gives way more easily to one side. */
static void choose_tangents(vec3s normal, vec3s motion, float speed, vec3s tangents[2])
{
    tangents[0] = speed > HK_STICKING_SPEED ? glms_vec3_scale(motion, 1.0f / speed) : perpendicular(normal);
    tangents[1] = glms_vec3_cross(normal, tangents[0]);
}

static float inherited(const Pair *pair, vec3s impulse, vec3s direction)
{
    return pair->point_count > 0 ? glms_vec3_dot(impulse, direction) : 0.0f;
}

/* Returns the coefficient. */
static float prepare_sliding(HkWorld *world, Manifold *manifold, const HkContact *centre)
{
    const HkBody *a = &manifold->a->state;
    const HkBody *b = &manifold->b->state;
    vec3s sliding = world->hooks.sliding_velocity(centre, a, b);
    float speed = glms_vec3_norm(sliding);
    float coefficient =
        world->hooks.friction_coefficient(&manifold->a->material, &manifold->b->material, speed);
    HkFriction *friction = coefficient > 0.0f ? APPEND(world, world->frictions) : NULL;
    if (!friction)
        return 0.0f;

    manifold->friction = world->frictions.count - 1;
    *friction = (HkFriction){.coefficient = coefficient};
    vec3s tangents[2];
    choose_tangents(centre->normal, sliding, speed, tangents);
    for (int i = 0; i < 2; i++) {
        HkContact sideways = *centre;
        sideways.normal = tangents[i];
        world->hooks.prepare_axis(&sideways, a, b, &friction->tangents[i]);
        friction->tangents[i].impulse =
            inherited(manifold->pair, manifold->pair->friction_impulse, tangents[i]);
    }
    return coefficient;
}

static void add_turning(HkWorld *world, Manifold *manifold, vec3s about, float lever)
{
    Turning *turning = lever > 0.0f ? APPEND(world, world->turnings) : NULL;
    if (!turning)
        return;
    manifold->turning_count++;
    *turning = (Turning){.lever = lever};
    world->hooks.prepare_turning_axis(about, &manifold->a->state, &manifold->b->state, &turning->axis);
    turning->axis.impulse = inherited(manifold->pair, manifold->pair->turning_impulse, about);
}

/* The part of a manifold that lies flat. */
typedef struct Patch {
    HkContact centre;
    float radius; /* m, the points' mean distance from it: the lever that friction has against a twist */
} Patch;

/* Weighting the points by their load would be truer, but then a spinning box starts to rock. */
static Patch patch_of(const Point *points, int count)
{
    if (count == 1)
        return (Patch){.centre = points[0].contact};

    float weights[MOST_POINTS] = {0};
    float total = 0.0f;
    for (int i = 0; i < count; i++) {
        bool carries =
            points[i].axis.impulse > 0.0f || lag_behind_deepest(points, count, &points[i]) < FLAT_DEPTH;
        weights[i] = carries ? 1.0f : 0.0f;
        total += weights[i];
    }
    Patch patch = {.centre = hk_mean_contact(points, weights, count)};
    for (int i = 0; i < count; i++)
        patch.radius +=
            weights[i] / total * glms_vec3_distance(points[i].contact.point_b, patch.centre.point_b);
    return patch;
}

static void prepare_rolling(HkWorld *world, Manifold *manifold, vec3s normal, float resistance)
{
    vec3s spin = glms_vec3_sub(manifold->b->state.angular_velocity, manifold->a->state.angular_velocity);
    vec3s rolling = add_scaled(spin, normal, -glms_vec3_dot(spin, normal));
    vec3s tangents[2];
    choose_tangents(normal, rolling, glms_vec3_norm(rolling), tangents);
    add_turning(world, manifold, tangents[0], resistance);
    add_turning(world, manifold, tangents[1], resistance);
}

void hk_prepare_friction(HkWorld *world, Manifold *manifold)
{
    Patch patch = patch_of(points_of(world, manifold), manifold->point_count);
    float coefficient = prepare_sliding(world, manifold, &patch.centre);

    float resistance =
        glm_max(manifold->a->material.rolling_resistance, manifold->b->material.rolling_resistance);
    manifold->first_turning = world->turnings.count;
    add_turning(world, manifold, patch.centre.normal, glm_max(coefficient * patch.radius, resistance));
    if (resistance > 0.0f)
        prepare_rolling(world, manifold, patch.centre.normal, resistance);
}

static void warm_start(const HkWorld *world, const Manifold *manifold, HkAxis *axis)
{
    if (!world->settings.warm_starting)
        axis->impulse = 0.0f;
    else if (axis->impulse != 0.0f)
        replay_total(axis, &manifold->a->state, &manifold->b->state);
}

void hk_warm_start_friction(const HkWorld *world, const Manifold *manifold)
{
    for (int i = 0; manifold->friction >= 0 && i < 2; i++)
        warm_start(world, manifold, &world->frictions.items[manifold->friction].tangents[i]);
    for (int i = 0; i < manifold->turning_count; i++)
        warm_start(world, manifold, &world->turnings.items[manifold->first_turning + i].axis);
}

/* The totals are kept as vectors, since the next step's tangents may point elsewhere. */
void hk_remember_friction(const HkWorld *world, const Manifold *manifold)
{
    vec3s sliding = glms_vec3_zero();
    for (int i = 0; manifold->friction >= 0 && i < 2; i++) {
        const HkAxis *axis = &world->frictions.items[manifold->friction].tangents[i];
        sliding = add_scaled(sliding, axis->direction, axis->impulse);
    }
    vec3s turning = glms_vec3_zero();
    for (int i = 0; i < manifold->turning_count; i++) {
        const HkAxis *axis = &world->turnings.items[manifold->first_turning + i].axis;
        turning = add_scaled(turning, axis->arm_b, axis->impulse);
    }
    manifold->pair->friction_impulse = sliding;
    manifold->pair->turning_impulse = turning;
}
