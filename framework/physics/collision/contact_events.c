/* After the step: reports which bodies touched, to a game's contact function and through inspect.h. */
#include "physics/inspect.h"
#include "physics/phases.h"
#include "physics/prefetch.h"

/* A manifold also holds speculative points, whose gap may never have closed. Those do not count. */
static bool point_touches(const Contacts *contacts, const Manifold *manifold, const Row *point)
{
    if (point->contact.depth > -TOUCHING_GAP || point->axis.impulse > 0.0f)
        return true;
    return manifold->impact_impulse > 0.0f &&
           height_above_deepest(points_of(contacts, manifold), manifold->point_count, point) < FLAT_DEPTH;
}

static int count_touching_points(const Contacts *contacts, const Manifold *manifold)
{
    int count = 0;
    for (int i = 0; i < manifold->point_count; i++)
        count += point_touches(contacts, manifold, &points_of(contacts, manifold)[i]);
    return count;
}

/* False if either body has been destroyed or replaced since the step, for example by an earlier call of the
 * contact function. */
static bool is_reportable(const Manifold *manifold)
{
    return !manifold->a->proxy.pairs_invalid && !manifold->b->proxy.pairs_invalid;
}

static vec3s midpoint(const HkContact *contact)
{
    return glms_vec3_center(contact->point_a, contact->point_b);
}

static HkContact centre_of_touching_points(const Contacts *contacts, const Manifold *manifold)
{
    const Row *points = points_of(contacts, manifold);
    float weights[MAX_POINTS] = {0};
    for (int i = 0; i < manifold->point_count; i++)
        weights[i] = point_touches(contacts, manifold, &points[i]) ? 1.0f : 0.0f;
    return hk_mean_contact(points, weights, manifold->point_count);
}

void hk_report_contact_events(HkWorld *world)
{
    const Contacts *contacts = &world->contacts;
    const ContactEvents *events = &world->contact_events;
    for (int i = 0; i < contacts->manifolds.count; i++) {
        prefetch_for_caching(contacts, i);
        const Manifold *manifold = &contacts->manifolds.items[i];
        bool touched_before = manifold->cache->touching;
        manifold->cache->touching = count_touching_points(contacts, manifold) > 0;
        if (!manifold->cache->touching || !events->function || !is_reportable(manifold))
            continue;

        HkContact centre = centre_of_touching_points(contacts, manifold);
        HkTouch touch = {.a = manifold->a->handle,
                         .b = manifold->b->handle,
                         .point = midpoint(&centre),
                         .normal = centre.normal,
                         .impulse = normal_impulse(contacts, manifold),
                         .began = !touched_before};
        events->function(&touch, events->user_data);
    }
}

void hk_world_on_contact(HkWorld *world, HkContactFunction *function, void *user_data)
{
    if (world)
        world->contact_events = (ContactEvents){function, user_data};
}

/* A bounce belongs to the whole manifold, so its impulse is shared equally among the points that touch. */
static float impulse_at(const Contacts *contacts, const Manifold *manifold, const Row *point)
{
    return point->axis.impulse + manifold->impact_impulse / (float)count_touching_points(contacts, manifold);
}

/* The cursor is a manifold's index times MAX_POINTS, plus the index of one of its points. */
bool hk_inspect_next_contact(const HkWorld *world, int *cursor, HkContactView *view)
{
    const Contacts *contacts = &world->contacts;
    for (; *cursor / MAX_POINTS < contacts->manifolds.count; ++*cursor) {
        const Manifold *manifold = &contacts->manifolds.items[*cursor / MAX_POINTS];
        int index = *cursor % MAX_POINTS;
        if (index >= manifold->point_count || !is_reportable(manifold))
            continue;
        const Row *point = &points_of(contacts, manifold)[index];
        if (!point_touches(contacts, manifold, point))
            continue;

        *view = (HkContactView){
            .body_a = manifold->a->handle.id,
            .body_b = manifold->b->handle.id,
            .point = midpoint(&point->contact),
            .normal = point->contact.normal,
            .depth = point->contact.depth,
            .impulse = impulse_at(contacts, manifold, point),
        };
        ++*cursor;
        return true;
    }
    return false;
}
