/* After the step: telling a game, and the lab, which bodies touched. */
#include "physics/fetch.h"
#include "physics/manifolds.h"
#include "physics/phases.h"

/* A manifold also holds points that only might have closed. */
static bool point_touches(const HkWorld *world, const Manifold *manifold, const Point *point)
{
    if (point->contact.depth > -TOUCHING_GAP || point->axis.impulse > 0.0f)
        return true;
    return manifold->impact_impulse > 0.0f &&
           lag_behind_deepest(points_of(world, manifold), manifold->point_count, point) < FLAT_DEPTH;
}

static int count_touching(const HkWorld *world, const Manifold *manifold)
{
    int count = 0;
    for (int i = 0; i < manifold->point_count; i++)
        count += point_touches(world, manifold, &points_of(world, manifold)[i]);
    return count;
}

/* Whether it is between two bodies that are still what they were in the step. */
static bool is_reportable(const Manifold *manifold)
{
    return manifold->pair && !manifold->a->renewed && !manifold->b->renewed;
}

static vec3s midpoint(const HkContact *contact)
{
    return glms_vec3_center(contact->point_a, contact->point_b);
}

static HkContact centre_of_touch(const HkWorld *world, const Manifold *manifold)
{
    const Point *points = points_of(world, manifold);
    float weights[MOST_POINTS] = {0};
    for (int i = 0; i < manifold->point_count; i++)
        weights[i] = point_touches(world, manifold, &points[i]) ? 1.0f : 0.0f;
    return hk_mean_contact(points, weights, manifold->point_count);
}

void hk_report_touches(HkWorld *world)
{
    for (int i = 0; i < world->first_rope; i++) {
        fetch_for_remembering(world, i);
        const Manifold *manifold = &world->manifolds.items[i];
        bool touched_before = manifold->pair->touching;
        manifold->pair->touching = count_touching(world, manifold) > 0;
        if (!manifold->pair->touching || !world->on_contact || !is_reportable(manifold))
            continue;

        HkContact centre = centre_of_touch(world, manifold);
        HkTouch touch = {.a = manifold->a->handle,
                         .b = manifold->b->handle,
                         .point = midpoint(&centre),
                         .normal = centre.normal,
                         .impulse = normal_impulse(world, manifold),
                         .began = !touched_before};
        world->on_contact(&touch, world->contact_data);
    }
}

void hk_world_on_contact(HkWorld *world, HkContactFunction *function, void *user_data)
{
    if (!world)
        return;
    world->on_contact = function;
    world->contact_data = user_data;
}

/* A bounce is the whole manifold's; the points that touch share it. */
static float impulse_at(const HkWorld *world, const Manifold *manifold, const Point *point)
{
    return point->axis.impulse + manifold->impact_impulse / (float)count_touching(world, manifold);
}

bool hk_inspect_next_contact(const HkWorld *world, int *cursor, HkContactView *view)
{
    for (; *cursor / MOST_POINTS < world->manifolds.count; ++*cursor) {
        const Manifold *manifold = &world->manifolds.items[*cursor / MOST_POINTS];
        int index = *cursor % MOST_POINTS;
        if (index >= manifold->point_count || !is_reportable(manifold))
            continue;
        const Point *point = &points_of(world, manifold)[index];
        if (!point_touches(world, manifold, point))
            continue;

        *view = (HkContactView){
            .body_a = manifold->a->handle.id,
            .body_b = manifold->b->handle.id,
            .point = midpoint(&point->contact),
            .normal = point->contact.normal,
            .depth = point->contact.depth,
            .impulse = impulse_at(world, manifold, point),
        };
        ++*cursor;
        return true;
    }
    return false;
}
