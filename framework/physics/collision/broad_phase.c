/* Keeps the list of pairs up to date. Two bodies are a pair for exactly as long as their AABBs overlap.
 *
 * Each AABB is larger than it needs to be (a "fat" AABB), and is refitted (worked out again) only when its
 * body is about to leave it. Only refitted bodies can gain or lose pairs, so in a calm scene there is little
 * to search for. */
#include "physics/collision/shape_pairs.h"
#include "physics/phases.h"
#include "physics/prefetch.h"

#include <stdlib.h>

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

/* A wrong hook may have sent the body to infinity or NaN. Such a body is not near anything. */
static Aabb valid_or_empty(const Body *body, Aabb aabb)
{
    return glms_vec3_isvalid(body->state.position) && aabb_encloses(&aabb, &aabb) ? aabb : EMPTY_AABB;
}

/* A body that has been stopped no longer needs the room that it was given for its flight. There is no hurry
 * about that, so it is checked only now and then. */
static bool is_oversized(const HkWorld *world, const Body *body, const Aabb *needed, vec3s travel)
{
    const unsigned steps_between_checks = 8;
    if (world->step_number % steps_between_checks != 0 || !world->substep.is_first ||
        body->outer_radius == 0.0f)
        return false;
    const Aabb *aabb = &body->proxy.aabb;
    vec3s spare =
        glms_vec3_sub(glms_vec3_sub(aabb->high, aabb->low), glms_vec3_sub(needed->high, needed->low));
    float reasonable =
        4.0f * AABB_SLACK * body->outer_radius + 2.0f * AABB_STEPS_AHEAD * glms_vec3_norm_inf(travel);
    return glms_vec3_max(spare) > reasonable + body->proxy.spin_speed * world->settings.dt;
}

static void refit_if_needed(HkWorld *world, Body *body)
{
    const ShapeType *type = shape_type(&body->shape);
    BodyProxy *proxy = &body->proxy;
    float dt = world->substep.time_left;

    /* The AABB must cover everything that the body could touch during the rest of this step. */
    proxy->spin_speed = spin_speed(world, body);
    body->motion.outline_speed = hk_outline_speed(world, body);
    float margin = 0.5f * CONTACT_MARGIN * length_scale(body->size) +
                   glm_min(proxy->spin_speed * dt, body->outer_radius);
    vec3s travel =
        glms_vec3_clamp(glms_vec3_scale(body->state.velocity, dt), -look_ahead(body), look_ahead(body));
    Aabb needed = aabb_swept(type->aabb(&body->shape, &body->state, margin), travel);
    if (!proxy->pairs_invalid && aabb_encloses(&proxy->aabb, &needed) &&
        !is_oversized(world, body, &needed, travel))
        return;

    float fat_margin = margin + AABB_SLACK * body->inner_radius;
    Aabb fat = aabb_swept(type->aabb(&body->shape, &body->state, fat_margin),
                          glms_vec3_scale(travel, AABB_STEPS_AHEAD));
    proxy->old_aabb = proxy->pairs_invalid ? EMPTY_AABB : proxy->aabb;
    proxy->aabb = valid_or_empty(body, fat);
    /* No pair may end in the middle of a step, because it has yet to report its touch. */
    if (!world->substep.is_first)
        proxy->aabb = aabb_union(&proxy->aabb, &proxy->old_aabb);

    world->out_of_memory |= !hk_tree_place(&world->broad_phase.tree, body, proxy->aabb);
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
        if (pair->kind == PAIR_SOLID && pair->a->sleep.asleep)
            hk_wake(world, pair->a);
        if (pair->kind == PAIR_SOLID && pair->b->sleep.asleep)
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

static bool is_new_neighbour(const Body *body, const Body *other)
{
    /* Two refitted bodies both find each other. Only the search from the lower slot counts. */
    if (other->proxy.refitted && other->handle.slot < body->handle.slot)
        return false;
    bool can_meet = !body->fixed || !other->fixed || body->sensor != other->sensor;
    return can_meet && aabbs_overlap(&body->proxy.aabb, &other->proxy.aabb) &&
           !is_paired_already(&body->proxy, &other->proxy);
}

static int compare_from_left_to_right(const void *first, const void *second)
{
    const Body *a = *(Body *const *)first;
    const Body *b = *(Body *const *)second;
    float a_starts = a->proxy.aabb.low.x;
    float b_starts = b->proxy.aabb.low.x;
    return a_starts != b_starts ? (a_starts < b_starts ? -1 : 1) : a->handle.slot - b->handle.slot;
}

/* Searches the subtrees that fill the nodes from `first` up to but not including `end`. */
static inline void search(HkWorld *world, const Body *body, int first, int end)
{
    AabbTree *tree = &world->broad_phase.tree;
    for (int i = first; i < end; tree->nodes_visited++) {
        const TreeNode *node = &tree->nodes.items[i];
        if (!aabbs_overlap(&body->proxy.aabb, &node->aabb)) {
            i = node->end;
            continue;
        }
        if (node->body && is_new_neighbour(body, node->body))
            append_body(world, &world->broad_phase.found, node->body);
        i++;
    }
}

/* The search climbs from the body's own leaf, and looks into the other branch at each fork. What it finds is
 * sorted, so that the order of the pairs does not depend on the shape of the tree, which ray casts change. */
static void find_new_neighbours(HkWorld *world, const Body *body)
{
    AabbTree *tree = &world->broad_phase.tree;
    BodyList *found = &world->broad_phase.found;
    hk_tree_rebuild_if_due(tree);
    found->count = 0;
    bool is_nowhere = body->proxy.aabb.low.x > body->proxy.aabb.high.x;
    if (body->proxy.leaf < 0 || is_nowhere)
        return;

    const TreeNode *nodes = tree->nodes.items;
    int index = body->proxy.leaf;
    for (; nodes[index].parent >= 0; index = nodes[index].parent)
        search(world, body, nodes[index].sibling, nodes[nodes[index].sibling].end);
    search(world, body, 0, index);
    search(world, body, nodes[index].end, tree->nodes.count);
    if (found->count > 1)
        qsort(found->items, (size_t)found->count, sizeof(Body *), compare_from_left_to_right);
}

static void add_pair(HkWorld *world, Body *body, Body *neighbour)
{
    bool body_first = comes_first(body, neighbour);
    world->broad_phase.changes_since_sort++;
    Pair *pair = APPEND(world, world->broad_phase.pairs);
    if (!pair)
        return;
    *pair = body_first ? hk_new_pair(world, body, neighbour) : hk_new_pair(world, neighbour, body);
    pair->was_placed = body->proxy.pairs_invalid || neighbour->proxy.pairs_invalid;
}

static void add_new_pairs(HkWorld *world)
{
    const BroadPhase *broad_phase = &world->broad_phase;
    for (int i = 0; i < broad_phase->refitted.count; i++) {
        Body *body = broad_phase->refitted.items[i];
        find_new_neighbours(world, body);
        for (int j = 0; j < broad_phase->found.count; j++)
            add_pair(world, body, broad_phase->found.items[j]);
    }
}

void hk_update_pairs(HkWorld *world)
{
    BroadPhase *broad_phase = &world->broad_phase;
    broad_phase->refitted.count = 0;
    for (int i = 0; i < world->moving.count; i++) {
        prefetch_for_moving(&world->moving, i);
        if (can_collide(world->moving.items[i]))
            refit_if_needed(world, world->moving.items[i]);
    }
    if (broad_phase->refitted.count > 0 || broad_phase->any_pairs_invalid) {
        remove_ended_pairs(world);
        add_new_pairs(world);
        hk_sort_pairs(world);
    }
    hk_apply_filter_changes(world);

    for (int i = 0; i < broad_phase->refitted.count; i++)
        broad_phase->refitted.items[i]->proxy.refitted = false;
    for (int i = 0; broad_phase->any_pairs_invalid && i < world->bodies.count; i++)
        world->bodies.items[i]->proxy.pairs_invalid = false;
    broad_phase->any_pairs_invalid = false;

    for (int i = 0; i < broad_phase->refitted.count; i++)
        hk_warn_if_too_fast(world, broad_phase->refitted.items[i]);
}

void hk_prepare_tree_for_queries(HkWorld *world)
{
    BroadPhase *broad_phase = &world->broad_phase;
    AabbTree *tree = &broad_phase->tree;
    for (int i = 0; i < broad_phase->unchecked.count; i++) {
        Body *body = broad_phase->unchecked.items[i];
        body->proxy.unchecked = false;
        if (!can_collide(body))
            continue;
        float rounding_room = 0.25f * CONTACT_MARGIN * length_scale(body->size);
        Aabb now =
            valid_or_empty(body, shape_type(&body->shape)->aabb(&body->shape, &body->state, rounding_room));
        if (body->proxy.leaf < 0 || !aabb_encloses(&tree->nodes.items[body->proxy.leaf].aabb, &now))
            world->out_of_memory |= !hk_tree_place(tree, body, aabb_union(&now, &body->proxy.aabb));
    }
    broad_phase->unchecked.count = 0;
    hk_tree_rebuild_if_due(tree);
}
