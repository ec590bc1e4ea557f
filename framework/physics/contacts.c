/* Phase 2: each pair of bodies that touches, or could within this step, gets a manifold.
 *
 * A contact with a gap lets the bodies close that gap and no more. That is why a fast ball stops at a thin
 * wall, and why a resting contact lasts from step to step and can start from the impulse it had. */
#include "physics/fetch.h"
#include "physics/manifolds.h"
#include "physics/phases.h"

Manifold *hk_add_manifold(HkWorld *world, const Manifold *start, const HkContact *contacts, int count)
{
    if (!ARRAY_RESERVE(world->points, world->points.count + count)) {
        world->out_of_memory = true;
        return NULL;
    }
    Manifold *manifold = APPEND(world, world->manifolds);
    if (!manifold)
        return NULL;
    *manifold = *start;
    manifold->first_point = world->points.count;
    manifold->point_count = count;
    manifold->friction = -1;
    world->points.count += count;

    const HkBody *a = &manifold->a->state;
    const HkBody *b = &manifold->b->state;
    Point *points = points_of(world, manifold);
    for (int i = 0; i < count; i++) {
        Point *point = &points[i];
        point->contact = contacts[i];
        point->contact.restitution = 0.0f;
        point->reach = contacts[i].depth + distance_along(a->position, b->position, contacts[i].normal);
        if (!manifold->centred) {
            point->axis = (HkAxis){0};
            world->hooks.prepare_axis(&point->contact, a, b, &point->axis);
        }
        point->axis.impulse = 0.0f;
    }
    return manifold;
}

HkContact hk_mean_contact(const Point *points, const float *weights, int count)
{
    /* Summing offsets from the first point loses less to rounding than summing places would. */
    HkContact mean = points[0].contact;
    vec3s shift_a = glms_vec3_zero();
    vec3s shift_b = glms_vec3_zero();
    float total = weights[0];
    for (int i = 1; i < count; i++) {
        shift_a = add_scaled(shift_a, glms_vec3_sub(points[i].contact.point_a, mean.point_a), weights[i]);
        shift_b = add_scaled(shift_b, glms_vec3_sub(points[i].contact.point_b, mean.point_b), weights[i]);
        total += weights[i];
    }
    if (count > 1 && total > 0.0f) {
        mean.point_a = add_scaled(mean.point_a, shift_a, 1.0f / total);
        mean.point_b = add_scaled(mean.point_b, shift_b, 1.0f / total);
    }
    return mean;
}

/* Gives each point the impulse of the nearest of last step's points, each of those only once. */
static void inherit_impulses(Point *points, int count, Pair *pair)
{
    if (pair->b->shape.kind == HK_SPHERE) {
        points[0].axis.impulse = pair->point_count > 0 ? pair->impulses[0] : 0.0f;
        return;
    }
    for (int i = 0; i < count; i++) {
        vec3s place = world_to_local(&pair->b->state, points[i].contact.point_b);
        float nearest = SAME_POINT_DISTANCE * SAME_POINT_DISTANCE;
        int match = -1;
        for (int old = 0; old < pair->point_count; old++) {
            float squared = glms_vec3_distance2(place, pair->places[old]);
            if (squared < nearest) {
                nearest = squared;
                match = old;
            }
        }
        if (match >= 0) {
            points[i].axis.impulse = pair->impulses[match];
            pair->impulses[match] = 0.0f;
        }
    }
    for (int i = 0; i < count; i++)
        pair->places[i] = world_to_local(&pair->b->state, points[i].contact.point_b);
}

/* Whether turning can neither come of a push along the normal, nor change the speed along it. */
static bool is_pushed_centrally(const Body *body)
{
    return body->shape.kind == HK_SPHERE || (body->fixed && is_zero(body->state.angular_velocity));
}

static void note_overload(HkWorld *world, Body *body, const Body *other)
{
    if (!other->fixed && body->state.inverse_mass > OVERLOAD_RATIO * other->state.inverse_mass) {
        body->overloaded = true;
        world->any_overloaded = true;
    }
}

static void find_contact(HkWorld *world, Pair *pair)
{
    Body *a = pair->a;
    Body *b = pair->b;
    HkContact contacts[MOST_POINTS];
    int count = hk_collide(world, a, b, margin_between(world, a, b, a->spin_speed + b->spin_speed), contacts);
    if (count == 0) {
        forget_contact(pair);
        return;
    }

    bool centred = world->sheet < SHEET_ROTATION || (is_pushed_centrally(a) && is_pushed_centrally(b));
    Manifold start = {.a = a, .b = b, .pair = pair, .centred = centred};
    Manifold *manifold = hk_add_manifold(world, &start, contacts, count);
    if (!manifold) {
        forget_contact(pair);
        return;
    }

    inherit_impulses(points_of(world, manifold), count, pair);
    if (world->sheet >= SHEET_FRICTION)
        hk_prepare_friction(world, manifold);
    if (a->material.restitution > 0.0f || b->material.restitution > 0.0f)
        world->any_bouncy = true;
    note_overload(world, a, b);
    note_overload(world, b, a);
}

void hk_find_contacts(HkWorld *world)
{
    world->manifolds.count = 0;
    world->points.count = 0;
    world->frictions.count = 0;
    world->turnings.count = 0;
    world->any_bouncy = false;
    world->any_overloaded = false;
    if (world->moving.count == 0)
        return;

    for (int i = 0; i < world->pairs.count; i++) {
        fetch_for_finding(world, i);
        Pair *pair = &world->pairs.items[i];
        if (pair->a->moving || pair->b->moving)
            find_contact(world, pair);
    }
}
