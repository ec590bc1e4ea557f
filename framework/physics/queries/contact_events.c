/* Collects which bodies touched during a step, and reports that to a game's contact function and through
 * inspect.h. */
#include "physics/inspect.h"
#include "physics/phases.h"
#include "physics/prefetch.h"

/* A manifold also holds speculative points, whose gap may never have closed. Those do not count. */
static bool point_touches(const Contacts *contacts, const Manifold *manifold, const Row *point)
{
    if (point->axis.impulse > 0.0f || point->contact.depth > -TOUCHING_GAP * length_scale(manifold->size))
        return true;
    return manifold->impact_impulse > 0.0f &&
           height_above_deepest(points_of(contacts, manifold), manifold->point_count, point) <
               flat_depth(manifold);
}

static int count_touching_points(const Contacts *contacts, const Manifold *manifold)
{
    int count = 0;
    for (int i = 0; i < manifold->point_count; i++)
        count += point_touches(contacts, manifold, &points_of(contacts, manifold)[i]);
    return count;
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

/* Returns the pair's entry in this step's list, which it adds if necessary. NULL if memory has run out. */
static Touch *touch_of(HkWorld *world, Pair *pair)
{
    ContactEvents *events = &world->contact_events;
    if (pair->touch >= 0)
        return &events->touches.items[pair->touch];
    Touch *touch = APPEND(world, events->touches);
    if (touch) {
        *touch = (Touch){.a = pair->a, .b = pair->b, .began = !pair->touched_before};
        pair->touch = events->touches.count - 1;
    }
    return touch;
}

void hk_record_touches(HkWorld *world)
{
    const Contacts *contacts = &world->contacts;
    if (world->substep.is_first)
        world->contact_events.touches.count = 0;
    bool needs_points = world->contact_events.function || !world->substep.is_last;

    for (int i = 0; i < contacts->manifolds.count; i++) {
        prefetch_for_caching(contacts, i);
        const Manifold *manifold = &contacts->manifolds.items[i];
        float impulse = normal_impulse(contacts, manifold);
        bool touches = impulse > 0.0f || count_touching_points(contacts, manifold) > 0;
        Touch *touch = touches ? touch_of(world, manifold->pair) : NULL;
        if (!touch)
            continue;
        touch->impulse += impulse;
        touch->in_last_substep = world->substep.is_last;
        if (needs_points && !(impulse < touch->strongest)) {
            HkContact centre = centre_of_touching_points(contacts, manifold);
            touch->strongest = impulse;
            touch->point = midpoint(&centre);
            touch->normal = centre.normal;
        }
    }
}

/* False if either body has been destroyed or replaced since the step, for example by an earlier call of the
 * contact function. */
static bool are_reportable(const Body *a, const Body *b)
{
    return !a->proxy.pairs_invalid && !b->proxy.pairs_invalid;
}

void hk_report_touches(HkWorld *world)
{
    const ContactEvents *events = &world->contact_events;
    for (int i = 0; events->function && i < events->touches.count; i++) {
        const Touch *touch = &events->touches.items[i];
        if (are_reportable(touch->a, touch->b))
            events->function(&(HkTouch){.a = touch->a->handle,
                                        .b = touch->b->handle,
                                        .point = touch->point,
                                        .normal = touch->normal,
                                        .impulse = touch->impulse,
                                        .began = touch->began},
                             events->user_data);
    }
}

void hk_world_on_contact(HkWorld *world, HkContactFunction *function, void *user_data)
{
    if (!world)
        return;
    world->contact_events.function = function;
    world->contact_events.user_data = user_data;
}

/* ---- Inspecting ---- */

/* N s, the manifold's share of what its pair gave in the earlier substeps of this step. A pair with a
 * compound or a mesh may have several manifolds, which follow each other in the list. */
static float share_of_earlier_impulse(const HkWorld *world, const Manifold *manifold)
{
    const Contacts *contacts = &world->contacts;
    const Manifold *first = manifold;
    while (first > contacts->manifolds.items && first[-1].pair == manifold->pair)
        first--;
    const Manifold *end = contacts->manifolds.items + contacts->manifolds.count;
    float earlier = world->contact_events.touches.items[manifold->pair->touch].impulse;
    int sharers = 0;
    for (const Manifold *other = first; other < end && other->pair == manifold->pair; other++) {
        earlier -= normal_impulse(contacts, other);
        sharers += count_touching_points(contacts, other) > 0;
    }
    return earlier / (float)sharers;
}

/* N s. Bounces and earlier substeps belong to the whole manifold, so the points that touch share those
 * equally. */
static float impulse_at(const HkWorld *world, const Manifold *manifold, const Row *point)
{
    const Contacts *contacts = &world->contacts;
    float earlier = share_of_earlier_impulse(world, manifold);
    return point->axis.impulse +
           (manifold->impact_impulse + earlier) / (float)count_touching_points(contacts, manifold);
}

static bool view_point(const HkWorld *world, const Manifold *manifold, int index, HkContactView *view)
{
    const Contacts *contacts = &world->contacts;
    if (index >= manifold->point_count || !are_reportable(manifold->a, manifold->b) ||
        manifold->pair->touch < 0)
        return false;
    const Row *point = &points_of(contacts, manifold)[index];
    if (!point_touches(contacts, manifold, point))
        return false;
    *view = (HkContactView){.body_a = manifold->a->handle.id,
                            .body_b = manifold->b->handle.id,
                            .point = midpoint(&point->contact),
                            .normal = point->contact.normal,
                            .depth = point->contact.depth,
                            .impulse = impulse_at(world, manifold, point)};
    return true;
}

static bool view_earlier_touch(const Touch *touch, HkContactView *view)
{
    if (touch->in_last_substep || !are_reportable(touch->a, touch->b))
        return false;
    *view = (HkContactView){.body_a = touch->a->handle.id,
                            .body_b = touch->b->handle.id,
                            .point = touch->point,
                            .normal = touch->normal,
                            .impulse = touch->impulse};
    return true;
}

/* The cursor runs through MAX_POINTS places for each manifold of the last substep, and then through the
 * touches. */
bool hk_inspect_next_contact(const HkWorld *world, int *cursor, HkContactView *view)
{
    int places = world->contacts.manifolds.count * MAX_POINTS;
    while (*cursor < places + world->contact_events.touches.count) {
        int at = (*cursor)++;
        if (at < places
                ? view_point(world, &world->contacts.manifolds.items[at / MAX_POINTS], at % MAX_POINTS, view)
                : view_earlier_touch(&world->contact_events.touches.items[at - places], view))
            return true;
    }
    return false;
}
