/* Phase 3: builds a manifold for each pair of bodies that touches now, or could touch during this substep.
 *
 * A contact that still has a gap is called a speculative contact. It lets the bodies close that gap, but no
 * more. This is why a fast ball stops at a thin wall, and why a resting contact survives from one step to the
 * next and can start from the impulse that it had before. */
#include "physics/phases.h"
#include "physics/prefetch.h"
#include "physics/solver/friction.h"

/* True if a push along the normal cannot turn this body, and its spin cannot change the speed along it. */
static bool has_no_angular_part(const Body *body)
{
    return shape_type(&body->shape)->is_round || (body->fixed && is_zero(body->state.angular_velocity));
}

/* A box that touches with only a corner or an edge is no part of a tower, so the solver can spend less time
 * on it. Linked bodies need every pass, or their links and contacts would fight. */
static bool is_loose(const Contacts *contacts, const Manifold *manifold)
{
    const Row *points = points_of(contacts, manifold);
    int flat_points = 0;
    for (int i = 0; i < manifold->point_count; i++)
        flat_points += height_above_deepest(points, manifold->point_count, &points[i]) < flat_depth(manifold);
    return flat_points < 3 && manifold->a->joints.link_count == 0 && manifold->b->joints.link_count == 0;
}

/* m, for bodies of REFERENCE_SIZE. Only towers need much, and hulls mostly rest on corners and edges. */
static float slop_of(const Manifold *manifold)
{
    if (manifold->linear_only)
        return ALLOWED_DEPTH;
    if (manifold->a->shape.kind != HK_HULL && manifold->b->shape.kind != HK_HULL)
        return ALLOWED_ANGULAR_DEPTH;
    return manifold->is_loose ? ALLOWED_DEPTH : ALLOWED_HULL_DEPTH;
}

/* Returns NULL if memory has run out. */
ALWAYS_INLINE Manifold *add_manifold(HkWorld *world, Pair *pair, const HkContact *found, int count)
{
    Contacts *contacts = &world->contacts;
    if (!ARRAY_RESERVE(contacts->points, contacts->points.count + count)) {
        world->out_of_memory = true;
        return NULL;
    }
    Manifold *manifold = APPEND(world, contacts->manifolds);
    if (!manifold)
        return NULL;

    bool linear_only = !has_feature(world, FEATURE_ROTATION) ||
                       (has_no_angular_part(pair->a) && has_no_angular_part(pair->b));
    *manifold = (Manifold){.a = pair->a,
                           .b = pair->b,
                           .pair = pair,
                           .first_point = contacts->points.count,
                           .point_count = count,
                           .sliding_friction = -1,
                           .size = pair_size(pair),
                           .settled_speed = SETTLED_SPEED * speed_scale(pair_size(pair)),
                           .first_turning_friction = contacts->turning_frictions.count,
                           .linear_only = linear_only,
                           .patch = -1};
    contacts->points.count += count;
    manifold->jointed =
        (pair->a->fixed || pair->a->motion.jointed) && (pair->b->fixed || pair->b->motion.jointed);
    if (manifold->jointed)
        manifold->settled_speed = ROUGH_SETTLED_SPEED * speed_scale(manifold->size);

    Row *points = points_of(contacts, manifold);
    for (int i = 0; i < count; i++)
        init_row(&world->hooks, &points[i], linear_only, &found[i], &pair->a->state, &pair->b->state);
    manifold->is_loose = !linear_only && is_loose(contacts, manifold);
    manifold->slop = slop_of(manifold) * length_scale(manifold->size);
    return manifold;
}

/* For warm starting: gives each point the impulse of the nearest point from the last substep. Each old
 * impulse is handed out only once. */
static void inherit_impulses(const HkWorld *world, const Manifold *manifold)
{
    Row *points = points_of(&world->contacts, manifold);
    const ContactCache *cache = &manifold->pair->cache;
    float time = world->substep.impulse_time;

    /* A ball has one contact point, and it is the same contact even though the ball has rolled. */
    if (shape_type(&manifold->b->shape)->is_round) {
        inherit_force(points, cache->point_count > 0 ? cache->forces[0] : 0.0f, time);
        return;
    }
    float max_distance = same_point_distance(manifold->pair, world->substep.previous_dt);
    bool handed_out[MAX_POINTS] = {false};
    for (int i = 0; i < manifold->point_count; i++) {
        vec3s local_point = world_to_local(&manifold->b->state, points[i].contact.point_b);
        float nearest_squared = max_distance * max_distance;
        int match = -1;
        for (int old = 0; old < cache->point_count; old++) {
            float squared = glms_vec3_distance2(local_point, cache->local_points[old]);
            if (squared < nearest_squared) {
                nearest_squared = squared;
                match = old;
            }
        }
        if (match >= 0 && !handed_out[match]) {
            inherit_force(&points[i], cache->forces[match], time);
            handed_out[match] = true;
        }
    }
}

static bool is_resting(const Contacts *contacts, const Manifold *manifold)
{
    const Row *points = points_of(contacts, manifold);
    for (int i = 0; i < manifold->point_count; i++) {
        if (points[i].contact.depth > -ALLOWED_DEPTH * length_scale(manifold->size))
            return true;
    }
    return false;
}

static void mark_if_overloaded(Contacts *contacts, Body *body, const Body *other)
{
    if (!other->fixed && body->state.inverse_mass > OVERLOAD_RATIO * other->state.inverse_mass) {
        body->solver.overloaded = true;
        contacts->any_overloaded = true;
    }
}

ALWAYS_INLINE void apply_materials(HkWorld *world, Manifold *manifold)
{
    const Body *a = manifold->a;
    const Body *b = manifold->b;
    const HkMaterial *shared = a->pair_materials.count > 0 ? hk_pair_material(a, b) : NULL;
    const HkMaterial *material_a = shared ? shared : &a->material;
    const HkMaterial *material_b = shared ? shared : &b->material;
    manifold->restitution = glm_max(material_a->restitution, material_b->restitution);
    if (has_feature(world, FEATURE_FRICTION))
        hk_add_friction(world, manifold, material_a, material_b);
}

/* Returns NULL if the bodies cannot touch in this substep. */
static Manifold *build_manifold(HkWorld *world, Pair *pair)
{
    HkContact found[MAX_POINTS];
    int count = hk_collide(world, pair, found);
    Manifold *manifold = count > 0 ? add_manifold(world, pair, found, count) : NULL;
    if (manifold) {
        inherit_impulses(world, manifold);
        apply_materials(world, manifold);
        hk_allow_reuse(world, manifold);
    }
    return manifold;
}

/* What is left to do for every manifold, whether it is new or has been reused. */
ALWAYS_INLINE void finish_manifold(HkWorld *world, const Manifold *manifold)
{
    Contacts *contacts = &world->contacts;
    Body *a = manifold->a;
    Body *b = manifold->b;
    hk_inherit_friction_impulses(world, manifold);
    contacts->any_bouncy |= manifold->restitution > 0.0f;
    if (is_resting(contacts, manifold))
        a->motion.rests_on_contact = b->motion.rests_on_contact = true;
    mark_if_overloaded(contacts, a, b);
    mark_if_overloaded(contacts, b, a);
}

/* A pair with a compound or a mesh gets a manifold for each of its patches. */
static void build_patch_manifolds(HkWorld *world, Pair *pair)
{
    hk_find_patches(world, pair);
    for (int i = pair->first_patch; i >= 0 && i < world->patches.now.count; i++) {
        const Patch *patch = &world->patches.now.items[i];
        Manifold *manifold = add_manifold(world, pair, patch->contacts, patch->cache.point_count);
        if (!manifold)
            return;
        manifold->patch = i;
        for (int j = 0; j < manifold->point_count; j++)
            inherit_force(&points_of(&world->contacts, manifold)[j], patch->cache.forces[j],
                          world->substep.impulse_time);
        apply_materials(world, manifold);
        finish_manifold(world, manifold);
    }
}

static void find_contact(HkWorld *world, Pair *pair)
{
    if (pair->last_step != world->step_number) {
        pair->last_step = world->step_number;
        pair->touched_before = pair->touch >= 0;
        pair->touch = -1;
    }
    pair->a->motion.has_neighbour = pair->b->motion.has_neighbour = true;
    if (pair->has_pieces) {
        build_patch_manifolds(world, pair);
        return;
    }

    Manifold *manifold = hk_reuse_manifold(world, pair);
    if (!manifold)
        manifold = build_manifold(world, pair);
    pair->cache.manifold = -1; /* until this one's impulses are stored */
    if (manifold)
        finish_manifold(world, manifold);
    else
        pair->cache.point_count = 0;
}

void hk_find_contacts(HkWorld *world)
{
    Contacts *contacts = &world->contacts;
    Contacts spare = world->earlier_contacts;
    world->earlier_contacts = *contacts;
    *contacts = spare;
    contacts->manifolds.count = 0;
    contacts->points.count = 0;
    contacts->sliding_frictions.count = 0;
    contacts->turning_frictions.count = 0;
    contacts->overloaded.count = 0;
    contacts->any_bouncy = false;
    contacts->any_overloaded = false;
    if (world->moving.count == 0)
        return;

    hk_begin_patches(&world->patches);
    for (int i = 0; i < world->broad_phase.pairs.count; i++) {
        prefetch_for_narrow_phase(&world->broad_phase, i);
        Pair *pair = &world->broad_phase.pairs.items[i];
        if (pair->kind == PAIR_SOLID && (pair->a->moving || pair->b->moving))
            find_contact(world, pair);
        else if (pair->first_patch >= 0)
            hk_keep_patches(world, pair);
    }
}
