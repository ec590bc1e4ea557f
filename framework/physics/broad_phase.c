/* The broad phase: keeps the list of pairs, the bodies that are near enough to be worth a collision hook.
 *
 * Two bodies are a pair exactly as long as their bounds overlap. Bounds have room to spare, and are refitted
 * only when a body is about to leave them; only for those bodies is there anything to search. */
#include "physics/bodies.h"
#include "physics/grid.h"
#include "physics/phases.h"
#include "physics/tuning.h"

/* A plane that lies along the axes is bounded on one side. Any other is paired with everything. */
static Bounds plane_bounds(const Body *body, float margin)
{
    HkPlane plane = plane_of(body);
    Bounds bounds = {NO_BOUNDS.high, NO_BOUNDS.low};
    for (int i = 0; i < 3 && is_zero(body->state.angular_velocity); i++) {
        if (plane.normal.raw[(i + 1) % 3] != 0.0f || plane.normal.raw[(i + 2) % 3] != 0.0f)
            continue;
        if (plane.normal.raw[i] > 0.0f)
            bounds.high.raw[i] = plane.point.raw[i] + margin;
        else
            bounds.low.raw[i] = plane.point.raw[i] - margin;
    }
    return bounds;
}

/* Around the body as it stands, and `margin` beyond. */
static Bounds bounds_around(const Body *body, float margin)
{
    if (body->shape.kind == HK_PLANE)
        return plane_bounds(body, margin);
    vec3s extent = glms_vec3_broadcast(body->shape.radius + margin);
    for (int i = 0; body->shape.kind == HK_BOX && i < 3; i++)
        extent = add_scaled(extent, glms_vec3_abs(body->state.rotation.col[i]), body->shape.half_size.raw[i]);
    return (Bounds){glms_vec3_sub(body->state.position, extent), glms_vec3_add(body->state.position, extent)};
}

static Bounds swept(Bounds bounds, vec3s travel)
{
    return (Bounds){glms_vec3_add(bounds.low, glms_vec3_minv(travel, glms_vec3_zero())),
                    glms_vec3_add(bounds.high, glms_vec3_maxv(travel, glms_vec3_zero()))};
}

static bool encloses(const Bounds *outer, const Bounds *inner)
{
    return outer->low.x <= inner->low.x && outer->low.y <= inner->low.y && outer->low.z <= inner->low.z &&
           outer->high.x >= inner->high.x && outer->high.y >= inner->high.y && outer->high.z >= inner->high.z;
}

static void refit(HkWorld *world, Body *body)
{
    float dt = world->settings.dt;
    bool sweeps_corners = body->shape.kind == HK_BOX && world->sheet >= SHEET_ROTATION;
    body->spin_speed = sweeps_corners ? body->radius * glms_vec3_norm(body->state.angular_velocity) : 0.0f;
    float margin = 0.5f * CONTACT_MARGIN + glm_min(body->spin_speed * dt, body->radius);
    vec3s travel =
        glms_vec3_clamp(glms_vec3_scale(body->state.velocity, dt), -LONGEST_LOOK_AHEAD, LONGEST_LOOK_AHEAD);
    Bounds needed = swept(bounds_around(body, margin), travel);
    if (!body->renewed && encloses(&body->bounds, &needed))
        return;

    float thickness = body->shape.kind == HK_BOX ? glms_vec3_min(body->shape.half_size) : body->shape.radius;
    Bounds roomy = swept(bounds_around(body, margin + BOUNDS_SLACK * thickness),
                         glms_vec3_scale(travel, BOUNDS_STEPS_AHEAD));
    body->old_bounds = body->renewed ? NO_BOUNDS : body->bounds;

    /* A body that a wrong hook has sent to infinity or NaN is near nothing. */
    bool is_somewhere = glms_vec3_isvalid(body->state.position) && encloses(&roomy, &roomy);
    body->bounds = is_somewhere ? roomy : NO_BOUNDS;
    body->refitted = true;
    append_body(world, &world->refitted, body);
}

static bool has_ended(const Pair *pair)
{
    const Body *a = pair->a;
    const Body *b = pair->b;
    return a->renewed || b->renewed ||
           ((a->refitted || b->refitted) && !bounds_overlap(&a->bounds, &b->bounds));
}

static void drop_ended_pairs(HkWorld *world)
{
    for (int i = 0; i < world->pairs.count;) {
        Pair *pair = &world->pairs.items[i];
        if (!has_ended(pair)) {
            i++;
            continue;
        }
        /* A sleeper may just have lost its support. */
        if (pair->a->asleep)
            hk_wake(world, pair->a);
        if (pair->b->asleep)
            hk_wake(world, pair->b);
        *pair = world->pairs.items[--world->pairs.count];
        world->pair_changes++;
    }
}

static const Bounds *last_bounds(const Body *body)
{
    return body->refitted ? &body->old_bounds : &body->bounds;
}

static void add_pair_if_new(HkWorld *world, Body *body, Body *neighbour)
{
    bool found_from_other_side = neighbour->refitted && neighbour->handle.slot < body->handle.slot;
    if (found_from_other_side || (body->fixed && neighbour->fixed))
        return;
    if (!body->renewed && !neighbour->renewed && bounds_overlap(last_bounds(body), last_bounds(neighbour)))
        return;

    bool body_first = body->shape.kind == neighbour->shape.kind ? body->handle.slot < neighbour->handle.slot
                                                                : body->shape.kind > neighbour->shape.kind;
    world->pair_changes++;
    Pair *pair = APPEND(world, world->pairs);
    if (pair)
        *pair = (Pair){.a = body_first ? body : neighbour, .b = body_first ? neighbour : body};
}

void hk_update_pairs(HkWorld *world)
{
    world->refitted.count = 0;
    for (int i = 0; world->sheet >= SHEET_COLLISIONS && i < world->moving.count; i++) {
        if (can_collide(world->moving.items[i]))
            refit(world, world->moving.items[i]);
    }
    if (world->refitted.count > 0 || world->any_renewed) {
        drop_ended_pairs(world);
        hk_search_neighbours(world, add_pair_if_new);
        hk_order_pairs(world);
    }

    for (int i = 0; i < world->refitted.count; i++)
        world->refitted.items[i]->refitted = false;
    for (int i = 0; world->any_renewed && i < world->bodies.count; i++)
        world->bodies.items[i]->renewed = false;
    world->any_renewed = false;
}
