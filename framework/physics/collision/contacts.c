/* Phase 2: builds a manifold for each pair of bodies that touches now, or could touch during this step.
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

/* Returns NULL if memory has run out. */
static Manifold *add_manifold(HkWorld *world, Pair *pair, const HkContact *found, int count)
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
                           .cache = &pair->cache,
                           .first_point = contacts->points.count,
                           .point_count = count,
                           .sliding_friction = -1,
                           .linear_only = linear_only};
    contacts->points.count += count;

    Row *points = points_of(contacts, manifold);
    for (int i = 0; i < count; i++)
        init_row(&world->hooks, &points[i], linear_only, &found[i], &pair->a->state, &pair->b->state);
    return manifold;
}

/* For warm starting: gives each point the impulse of the nearest point from the last step. Each old impulse
 * is handed out only once. */
static void inherit_impulses(Row *points, int count, const Body *b, ContactCache *cache)
{
    /* A ball has one contact point, and it is the same contact even though the ball has rolled. */
    if (shape_type(&b->shape)->is_round) {
        points[0].axis.impulse = cache->point_count > 0 ? cache->impulses[0] : 0.0f;
        return;
    }
    for (int i = 0; i < count; i++) {
        vec3s local_point = world_to_local(&b->state, points[i].contact.point_b);
        float nearest_squared = SAME_POINT_DISTANCE * SAME_POINT_DISTANCE;
        int match = -1;
        for (int old = 0; old < cache->point_count; old++) {
            float squared = glms_vec3_distance2(local_point, cache->local_points[old]);
            if (squared < nearest_squared) {
                nearest_squared = squared;
                match = old;
            }
        }
        if (match >= 0) {
            points[i].axis.impulse = cache->impulses[match];
            cache->impulses[match] = 0.0f;
        }
    }
    for (int i = 0; i < count; i++)
        cache->local_points[i] = world_to_local(&b->state, points[i].contact.point_b);
}

static void mark_if_overloaded(Contacts *contacts, Body *body, const Body *other)
{
    if (!other->fixed && body->state.inverse_mass > OVERLOAD_RATIO * other->state.inverse_mass) {
        body->solver.overloaded = true;
        contacts->any_overloaded = true;
    }
}

static void find_contact(HkWorld *world, Pair *pair)
{
    Body *a = pair->a;
    Body *b = pair->b;
    float margin = speculative_margin(a, b, a->proxy.spin_speed + b->proxy.spin_speed, world->settings.dt);
    HkContact found[MAX_POINTS];
    int count = hk_collide(world, a, b, margin, found);
    Manifold *manifold = count > 0 ? add_manifold(world, pair, found, count) : NULL;
    if (!manifold) {
        clear_contact_cache(&pair->cache);
        return;
    }

    Contacts *contacts = &world->contacts;
    inherit_impulses(points_of(contacts, manifold), count, b, &pair->cache);
    if (has_feature(world, FEATURE_FRICTION))
        hk_add_friction(world, manifold);
    if (a->material.restitution > 0.0f || b->material.restitution > 0.0f)
        contacts->any_bouncy = true;
    mark_if_overloaded(contacts, a, b);
    mark_if_overloaded(contacts, b, a);
}

void hk_find_contacts(HkWorld *world)
{
    Contacts *contacts = &world->contacts;
    contacts->manifolds.count = 0;
    contacts->points.count = 0;
    contacts->sliding_frictions.count = 0;
    contacts->turning_frictions.count = 0;
    contacts->any_bouncy = false;
    contacts->any_overloaded = false;
    if (world->moving.count == 0)
        return;

    for (int i = 0; i < world->broad_phase.pairs.count; i++) {
        prefetch_for_narrow_phase(&world->broad_phase, i);
        Pair *pair = &world->broad_phase.pairs.items[i];
        if (pair->a->moving || pair->b->moving)
            find_contact(world, pair);
    }
}
