/* Keeps the list of pairs up to date. Two bodies are a pair for exactly as long as their AABBs overlap.
 *
 * Each AABB is larger than it needs to be (a "fat" AABB), and is refitted (worked out again) only when its
 * body is about to leave it. Only refitted bodies can gain or lose pairs, so in a calm scene there is little
 * to search for. */
#include "physics/collision/shape_pairs.h"
#include "physics/phases.h"
#include "physics/tuning.h"

void hk_invalidate_pairs(HkWorld *world, Body *body)
{
    body->proxy.pairs_invalid = true;
    world->broad_phase.any_pairs_invalid = true;
}

/* m/s, the fastest that spinning can move the body's surface outward. */
static float spin_speed(const HkWorld *world, const Body *body)
{
    const ShapeType *type = shape_type(&body->shape);
    if (type->is_round || type->is_infinite || !has_feature(world, FEATURE_ROTATION))
        return 0.0f;
    return body->outer_radius * glms_vec3_norm(body->state.angular_velocity);
}

static void refit_if_needed(HkWorld *world, Body *body)
{
    const ShapeType *type = shape_type(&body->shape);
    BodyProxy *proxy = &body->proxy;
    float dt = world->settings.dt;

    proxy->spin_speed = spin_speed(world, body);
    float margin = 0.5f * CONTACT_MARGIN + glm_min(proxy->spin_speed * dt, body->outer_radius);
    vec3s travel =
        glms_vec3_clamp(glms_vec3_scale(body->state.velocity, dt), -MAX_LOOK_AHEAD, MAX_LOOK_AHEAD);
    /* The AABB must cover everything that the body could touch during this step. */
    Aabb needed = aabb_swept(type->aabb(&body->shape, &body->state, margin), travel);
    if (!proxy->pairs_invalid && aabb_encloses(&proxy->aabb, &needed))
        return;

    float fat_margin = margin + AABB_SLACK * type->inner_radius(&body->shape);
    Aabb fat = aabb_swept(type->aabb(&body->shape, &body->state, fat_margin),
                          glms_vec3_scale(travel, AABB_STEPS_AHEAD));
    proxy->old_aabb = proxy->pairs_invalid ? EMPTY_AABB : proxy->aabb;

    /* A wrong hook may have sent the body to infinity or NaN. Such a body is not near anything. */
    bool is_valid = glms_vec3_isvalid(body->state.position) && aabb_encloses(&fat, &fat);
    proxy->aabb = is_valid ? fat : EMPTY_AABB;
    proxy->refitted = true;
    append_body(world, &world->broad_phase.refitted, body);
}

static bool has_ended(const Pair *pair)
{
    const BodyProxy *a = &pair->a->proxy;
    const BodyProxy *b = &pair->b->proxy;
    return a->pairs_invalid || b->pairs_invalid ||
           ((a->refitted || b->refitted) && !aabbs_overlap(&a->aabb, &b->aabb));
}

static void remove_ended_pairs(HkWorld *world)
{
    BroadPhase *broad_phase = &world->broad_phase;
    for (int i = 0; i < broad_phase->pairs.count;) {
        Pair *pair = &broad_phase->pairs.items[i];
        if (!has_ended(pair)) {
            i++;
            continue;
        }
        /* A sleeping body may just have lost what it was resting on. */
        if (pair->a->sleep.asleep)
            hk_wake(world, pair->a);
        if (pair->b->sleep.asleep)
            hk_wake(world, pair->b);
        *pair = broad_phase->pairs.items[--broad_phase->pairs.count];
        broad_phase->changes_since_sort++;
    }
}

static const Aabb *previous_aabb(const BodyProxy *proxy)
{
    return proxy->refitted ? &proxy->old_aabb : &proxy->aabb;
}

static bool is_paired_already(const BodyProxy *a, const BodyProxy *b)
{
    return !a->pairs_invalid && !b->pairs_invalid && aabbs_overlap(previous_aabb(a), previous_aabb(b));
}

/* Which body becomes the pair's a? If their shapes are of different kinds, the table of shape pairs decides.
 * Otherwise it is the one with the lower slot. */
static bool comes_first(const Body *body, const Body *other)
{
    if (body->shape.kind == other->shape.kind)
        return body->handle.slot < other->handle.slot;
    return shape_pair(body, other)->collide != NULL;
}

static void add_pair_if_new(HkWorld *world, Body *body, Body *neighbour)
{
    /* Two refitted bodies both find each other. Only the search from the lower slot counts. */
    bool is_duplicate = neighbour->proxy.refitted && neighbour->handle.slot < body->handle.slot;
    if (is_duplicate || (body->fixed && neighbour->fixed) ||
        is_paired_already(&body->proxy, &neighbour->proxy))
        return;

    bool body_first = comes_first(body, neighbour);
    world->broad_phase.changes_since_sort++;
    Pair *pair = APPEND(world, world->broad_phase.pairs);
    if (pair)
        *pair = (Pair){.a = body_first ? body : neighbour, .b = body_first ? neighbour : body};
}

void hk_update_pairs(HkWorld *world)
{
    BroadPhase *broad_phase = &world->broad_phase;
    broad_phase->refitted.count = 0;
    for (int i = 0; has_feature(world, FEATURE_COLLISIONS) && i < world->moving.count; i++) {
        if (can_collide(world->moving.items[i]))
            refit_if_needed(world, world->moving.items[i]);
    }
    if (broad_phase->refitted.count > 0 || broad_phase->any_pairs_invalid) {
        remove_ended_pairs(world);
        hk_search_neighbours(world, add_pair_if_new);
        hk_sort_pairs(world);
    }

    for (int i = 0; i < broad_phase->refitted.count; i++)
        broad_phase->refitted.items[i]->proxy.refitted = false;
    for (int i = 0; broad_phase->any_pairs_invalid && i < world->bodies.count; i++)
        world->bodies.items[i]->proxy.pairs_invalid = false;
    broad_phase->any_pairs_invalid = false;
}
