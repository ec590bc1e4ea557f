/* The distance between two bodies, which is that of the nearest pair of their convex pieces. */
#include "physics/arguments.h"
#include "physics/collision/pieces/pieces.h"

enum {
    MAX_WIDENINGS = 16 /* of the search, each by a factor of 4 */
};

static bool measure_pieces(const CollisionQuery *query, HkContact *nearest)
{
    if (query->shape_a->kind != HK_PLANE) {
        ConvexPair pair = hk_convex_pieces(query);
        return hk_find_nearest(&pair, &(SimplexCache){0}, nearest);
    }
    HkPlane plane = world_plane(query->shape_a, query->a);
    Convex b = hk_convex_piece(query->pieces->part_b, query->shape_b, query->b);
    *nearest = contact_with_plane(plane, &b,
                                  support_of(query->convex_hooks, &b, glms_vec3_negate(plane.normal)).offset);
    return nearest->depth >= -query->margin;
}

/* Returns false if no two pieces are within the query's margin. */
static bool find_nearest_pieces(CollisionQuery query, HkContact *nearest)
{
    bool is_found = false;
    PieceWalk walk;
    query.pieces = &walk.pieces;
    for (hk_start_walk(&walk, &query, query.margin, glms_vec3_zero()); hk_next_pieces(&walk);) {
        /* From now on, only what is nearer still is of interest. */
        HkContact contact;
        if (measure_pieces(&query, &contact)) {
            *nearest = contact;
            query.margin = -contact.depth;
            is_found = true;
        }
    }
    return is_found;
}

/* Searching close by first spares most of the triangles of a large mesh. Only a may be a plane or a mesh. */
static bool find_nearest(const HkWorld *world, const Body *a, const Body *b, HkContact *nearest)
{
    CollisionQuery query = {.shape_a = &a->shape,
                            .shape_b = &b->shape,
                            .a = &a->state,
                            .b = &b->state,
                            .margin = b->size,
                            .scale = length_scale(glm_min(a->size, b->size)),
                            .convex_hooks = &world->convex_hooks};
    for (int i = 0; i < MAX_WIDENINGS; i++) {
        if (find_nearest_pieces(query, nearest))
            return true;
        query.margin *= 4.0f;
    }
    return false;
}

bool hk_body_distance(HkBodyId a, HkBodyId b, HkDistance *result)
{
    ApiCall call = API_CALL(a.world ? a.world : b.world);
    Body *bodies[2];
    if (!hk_check_two_bodies(call, "a distance", a, b, bodies) || !hk_check_feature(call, FEATURE_CONVEX))
        return false;
    if (!result)
        return hk_refuse(call, "result is NULL; it must point to an HkDistance to fill in.");
    bool is_swapped = must_be_fixed(shape_type(&bodies[1]->shape));
    if (is_swapped && must_be_fixed(shape_type(&bodies[0]->shape)))
        return hk_refuse(call,
                         "\"%s\" and \"%s\" are both planes or meshes; one of them must have another shape.",
                         bodies[0]->name, bodies[1]->name);

    HkContact nearest;
    if (!find_nearest(call.world, bodies[is_swapped], bodies[!is_swapped], &nearest))
        return false;
    nearest = is_swapped ? reversed_contact(nearest) : nearest;
    *result = (HkDistance){-nearest.depth, nearest.normal, nearest.point_a, nearest.point_b};
    return true;
}
