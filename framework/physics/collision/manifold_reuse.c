/* Keeps the manifold of two bodies that have hardly moved, with its rows and friction axes. This is only for
 * speed: in a pile, finding and preparing the contacts would otherwise take longer than solving them. */
#include "physics/world.h"

float hk_outline_speed(const HkWorld *world, const Body *body)
{
    /* A strong force can set a still body going within one substep. */
    float max_speed = 0.5f * CONTACT_MARGIN * length_scale(body->size) / world->substep.dt;
    if (body->sleep.disturbed || body->sleep.was_disturbed || !(body->proxy.spin_speed < max_speed) ||
        !(glms_vec3_norm2(body->state.velocity) < max_speed * max_speed))
        return INFINITY;
    return glms_vec3_norm(body->motion.before_forces.linear) + body->proxy.spin_speed;
}

/* m, how far the bodies may move relative to each other in this substep. */
static float travel_of(const HkWorld *world, const Pair *pair)
{
    float speed = (pair->a->moving ? pair->a->motion.outline_speed : 0.0f) +
                  (pair->b->moving ? pair->b->motion.outline_speed : 0.0f);
    return speed * world->substep.dt;
}

static bool surely_stick(const Pair *pair)
{
    float speed = 0.0f;
    const Body *bodies[] = {pair->a, pair->b};
    for (int i = 0; i < 2; i++) {
        const Velocities *before = &bodies[i]->motion.before_forces;
        speed += glms_vec3_norm(before->linear) + bodies[i]->outer_radius * glms_vec3_norm(before->angular);
    }
    return speed < HK_STICKING_SPEED;
}

/* Friction that depends on how the surfaces move stays right only for as long as they do not. */
static float allowance_after(const HkWorld *world, const Pair *pair, bool friction_varies, float allowance)
{
    float left = allowance - travel_of(world, pair);
    return left >= 0.0f && (!friction_varies || surely_stick(pair)) ? left : -1.0f;
}

void hk_allow_reuse(const HkWorld *world, Manifold *manifold)
{
    manifold->allowance = allowance_after(world, manifold->pair, manifold->friction_varies,
                                          REUSE_DISTANCE * length_scale(manifold->size));
}

/* NULL if the pair had none in the last substep. */
static const Manifold *find_old_manifold(const HkWorld *world, const Pair *pair)
{
    const Contacts *earlier = &world->earlier_contacts;
    int index = pair->cache.manifold;
    if (pair->cache.point_count == 0 || index < 0 || index >= earlier->manifolds.count)
        return NULL;
    const Manifold *old = &earlier->manifolds.items[index];
    return old->a == pair->a && old->b == pair->b ? old : NULL;
}

/* Copies `copied` items from `index` in one array to the end of another, and changes the index to their new
 * place. */
#define COPY_TO_END(to, from, index, copied)                              \
    do {                                                                  \
        for (int item = 0; item < (copied); item++)                       \
            (to).items[(to).count + item] = (from).items[(index) + item]; \
        (index) = (to).count;                                             \
        (to).count += (copied);                                           \
    } while (0)

/* Returns NULL if memory has run out. */
static Manifold *copy_manifold(HkWorld *world, const Manifold *old)
{
    Contacts *now = &world->contacts;
    const Contacts *earlier = &world->earlier_contacts;
    if (!ARRAY_RESERVE(now->manifolds, now->manifolds.count + 1) ||
        !ARRAY_RESERVE(now->points, now->points.count + old->point_count) ||
        !ARRAY_RESERVE(now->sliding_frictions, now->sliding_frictions.count + 1) ||
        !ARRAY_RESERVE(now->turning_frictions, now->turning_frictions.count + old->turning_friction_count))
        return NULL;

    Manifold *manifold = &now->manifolds.items[now->manifolds.count++];
    *manifold = *old;
    COPY_TO_END(now->points, earlier->points, manifold->first_point, old->point_count);
    if (old->sliding_friction >= 0)
        COPY_TO_END(now->sliding_frictions, earlier->sliding_frictions, manifold->sliding_friction, 1);
    COPY_TO_END(now->turning_frictions, earlier->turning_frictions, manifold->first_turning_friction,
                old->turning_friction_count);
    return manifold;
}

static vec3s last_turn(const Body *body)
{
    return body->moving ? body->solver.last_turn : glms_vec3_zero();
}

/* The depths are what keeps a stack upright, so they follow even the smallest movement. */
static void update_points(const HkWorld *world, const Manifold *manifold)
{
    Row *points = points_of(&world->contacts, manifold);
    for (int i = 0; i < manifold->point_count; i++) {
        Row *point = &points[i];
        if (!manifold->linear_only)
            point->depth_offset -=
                separation_from_turns(&point->axis, last_turn(manifold->a), last_turn(manifold->b));
        point->contact.depth = current_depth(point, &manifold->a->state, &manifold->b->state);
        inherit_force(point, manifold->pair->cache.forces[i], world->substep.impulse_time);
    }
}

Manifold *hk_reuse_manifold(HkWorld *world, Pair *pair)
{
    const Manifold *old = find_old_manifold(world, pair);
    if (!old || old->age >= MAX_MANIFOLD_AGE)
        return NULL;
    float allowance = allowance_after(world, pair, old->friction_varies, old->allowance);
    Manifold *manifold = allowance >= 0.0f ? copy_manifold(world, old) : NULL;
    if (!manifold)
        return NULL;

    manifold->pair = pair;
    manifold->impact_impulse = 0.0f;
    manifold->allowance = allowance;
    manifold->age++;
    update_points(world, manifold);
    return manifold;
}
