/* The narrow phase: the exact collision test for one pair of bodies. The table in shape_pairs.c says which
 * test that is, and a sweep (sweep.h) repeats it where the bodies will meet. */
#include "physics/collision/pieces/pieces.h"

/* Testing the spheres around two boxes is much quicker than testing the boxes. */
static bool are_out_of_reach(const Body *a, const Body *b, float margin)
{
    float reach = a->outer_radius + b->outer_radius + margin;
    return glms_vec3_distance2(a->state.position, b->state.position) > reach * reach;
}

int hk_collide(const HkWorld *world, Pair *pair, HkContact *contacts)
{
    const Body *a = pair->a;
    const Body *b = pair->b;
    const ShapePair *shapes = shape_pair(a, b);
    if (!has_feature(world, shapes->feature))
        return 0;
    float reach = reach_of(world, pair);
    CollisionQuery query = query_for(world, pair, reach);
    if (!shapes->constant_normal && !shape_type(&b->shape)->is_round && !pair->touched_before) {
        /* Contacts between boxes are costly, and most boxes that are near each other in a pile never touch.
         */
        query.margin -= (CONTACT_MARGIN - FIRST_BOX_MARGIN) * query.scale;
        if (are_out_of_reach(a, b, query.margin))
            return 0;
    }
    int count = shapes->collide(&world->hooks, &query, contacts);
    pair->separating_axis = query.separating_axis;
    if (shapes->constant_normal || reach < MIN_ADVANCE * query.scale || !is_apart(&query, contacts, count) ||
        !has_feature(world, FEATURE_IMPULSES))
        return count;

    Sweep sweep = sweep_ahead(world, pair, &query, reach);
    sweep.contacts = contacts;
    sweep.count = count;
    hk_advance_to_contact(world, &sweep, world->substep.dt);
    hk_move_contacts_back(&sweep, 0.0f);
    return sweep.count;
}

int hk_collide_with_sphere(const HkWorld *world, const Body *body, HkSphere sphere, float margin,
                           HkContact *contacts)
{
    const HkShape shape = hk_sphere(sphere.radius);
    const HkBody state = {.position = sphere.centre};
    SimplexCache simplex = {0};
    CollisionQuery query = {.shape_a = &body->shape,
                            .shape_b = &shape,
                            .a = &body->state,
                            .b = &state,
                            .margin = margin,
                            .scale = length_scale(body->size),
                            .convex_hooks = &world->convex_hooks,
                            .simplex = &simplex,
                            .separating_axis = -1};
    return hk_shape_pairs[body->shape.kind][HK_SPHERE].collide(&world->hooks, &query, contacts);
}

static vec3s travel_of(const Body *body)
{
    return body->moving ? glms_vec3_sub(body->state.position, body->motion.start_position) : glms_vec3_zero();
}

Meeting hk_find_meeting(const HkWorld *world, Pair *pair)
{
    const ShapePair *shapes = shape_pair(pair->a, pair->b);
    if (!shapes->collide || !has_feature(world, shapes->feature))
        return MEETING_NONE;
    HkContact contacts[MAX_POINTS];
    Sweep sweep = {.pair = pair,
                   .collide = shapes->collide,
                   .velocity = glms_vec3_sub(travel_of(pair->a), travel_of(pair->b)),
                   .contacts = contacts};
    sweep.speed = glms_vec3_norm(sweep.velocity);
    sweep.query = query_for(world, pair, sweep.speed);
    if (pair->has_pieces)
        return hk_sweep_pieces_for_meeting(world, &sweep);
    Meeting meeting = hk_sweep_for_meeting(world, &sweep);
    pair->separating_axis = sweep.query.separating_axis;
    return meeting;
}
