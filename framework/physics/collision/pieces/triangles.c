/* Collisions with one triangle of a mesh.
 *
 * On its own, a triangle is a thin plate with sharp edges. A crate that slides toward it would hit an edge,
 * although the neighbouring triangle continues the floor there. That is a ghost collision, as in seams.c. A
 * contact with an edge or a vertex is real only if the mesh sticks out there: as seen along the normal, none
 * of the triangles that meet at the point may rise above it. */
#include "physics/collision/pieces/pieces.h"

static vec3s own_front(const Pieces *pieces)
{
    return pieces->flat_hull.faces[0].normal;
}

/* m, the centre of b's piece, from the triangle's first corner in the mesh's axes. */
static vec3s centre_over_triangle(const CollisionQuery *query)
{
    const Pieces *pieces = query->pieces;
    vec3s centre = pieces->part_b ? local_to_world(query->b, pieces->part_b->position) : query->b->position;
    return glms_vec3_sub(world_to_local(query->a, centre), pieces->triangle.position);
}

/* What the last test with the triangle's edges found, but with a normal that is given in the mesh's axes. */
static HkContact contact_in_world(const CollisionQuery *query, vec3s normal)
{
    const HkContact *nearest = &query->pieces->nearest;
    HkContact contact = {.normal = glms_mat3_mulv(query->a->rotation, normal),
                         .point_a = local_to_world(query->a, nearest->point_a),
                         .depth = nearest->depth};
    contact.point_b = add_scaled(contact.point_a, contact.normal, -contact.depth);
    return contact;
}

/* Seen from the centre of a sphere, the triangle is the whole Minkowski difference. So GJK needs no loop. */
static int triangle_against_sphere(const CollisionQuery *query, float radius, HkContact *contact)
{
    Pieces *pieces = query->pieces;
    const vec3s *corners = pieces->flat_hull.hull.corners;
    vec3s centre = centre_over_triangle(query);
    HkNearest nearest = query->convex_hooks->gjk_nearest_on_triangle(glms_vec3_sub(corners[0], centre),
                                                                     glms_vec3_sub(corners[1], centre),
                                                                     glms_vec3_sub(corners[2], centre));
    float distance = glms_vec3_norm(nearest.point);
    if (!(distance <= radius + query->margin &&
          nearest.weights[0] + nearest.weights[1] + nearest.weights[2] > 0.0f))
        return 0;

    /* A centre that has sunk just below the face still leaves by the front. */
    vec3s front = own_front(pieces);
    bool is_over_face =
        glms_vec3_norm(glms_vec3_cross(nearest.point, front)) <= SAME_NORMAL_ANGLE * distance &&
        glms_vec3_dot(nearest.point, front) <= SHALLOW_DEPTH * query->scale;
    vec3s normal = is_over_face ? front : glms_vec3_divs(nearest.point, -distance);
    pieces->nearest =
        (HkContact){.normal = normal,
                    .point_a = glms_vec3_add(pieces->triangle.position, glms_vec3_add(centre, nearest.point)),
                    .depth = radius + glms_vec3_dot(nearest.point, normal)};
    *contact = contact_in_world(query, normal);
    return 1;
}

/* A shape can be stuck on the triangle's edge while its underside lies beside the triangle. Every neighbour
 * may then find a ghost too, so the face must push where the edge was found. */
static int collide_with_face(const CollisionQuery *query, const ConvexPair *pair, HkContact *contacts)
{
    const Pieces *pieces = query->pieces;
    int count = hk_contacts_on_first_face(pair, contacts);
    if (count > 0 || !(pieces->nearest.depth > ALLOWED_ANGULAR_DEPTH * query->scale))
        return count;
    contacts[0] = contact_in_world(query, own_front(pieces));
    return 1;
}

int hk_collide_triangle(const CollisionQuery *query, HkContact *contacts)
{
    Pieces *pieces = query->pieces;
    const HkShape *shape_b = pieces->part_b ? &pieces->part_b->shape : query->shape_b;
    if (shape_b->kind == HK_SPHERE && !pieces->face_only)
        return triangle_against_sphere(query, shape_b->radius, contacts);
    ConvexPair pair = hk_convex_pieces(query);
    if (pieces->face_only)
        return collide_with_face(query, &pair, contacts);

    /* The search starts with the triangle itself, so the first normal that it tries is the front's. */
    SimplexCache simplex = {.count = 3, .corners_a = {0, 1, 2}};
    HkContact nearest;
    if (!hk_find_nearest(&pair, &simplex, &nearest))
        return 0;
    HkContact face = {.normal = glms_mat3_mulv(pair.a.rotation, own_front(pieces))};
    if (have_same_normal(&nearest, &face))
        nearest.normal = face.normal;

    pieces->nearest = (HkContact){.normal = into_axes(&query->a->rotation, nearest.normal),
                                  .point_a = world_to_local(query->a, nearest.point_a),
                                  .depth = nearest.depth};
    return hk_spread_contact(&pair, &simplex, nearest, contacts);
}

/* A thin leg can be driven through a mesh, and must be pulled out while the rest of its table is in front. */
bool hk_is_behind_triangle(const CollisionQuery *query)
{
    const Pieces *pieces = query->pieces;
    vec3s of_body = glms_vec3_sub(world_to_local(query->a, query->b->position), pieces->triangle.position);
    float limit = -SHALLOW_DEPTH * query->scale;
    return glms_vec3_dot(of_body, own_front(pieces)) < limit &&
           glms_vec3_dot(centre_over_triangle(query), own_front(pieces)) < limit;
}

/* True if the point is within about `skin` (m) of the triangle. */
static bool lies_on(const vec3s corners[3], vec3s point, float skin)
{
    vec3s normal = glms_vec3_normalize(area_vector(corners));
    for (int i = 0; i < 3; i++) {
        vec3s outward = glms_vec3_cross(glms_vec3_sub(corners[(i + 1) % 3], corners[i]), normal);
        if (distance_along(corners[i], point, outward) > skin * glms_vec3_norm(outward))
            return false;
    }
    return fabsf(distance_along(corners[0], point, normal)) <= skin;
}

/* True if one of the corners is further along the contact's normal than all of the tested triangle. */
static bool rises_above(const Pieces *pieces, const vec3s corners[3])
{
    const float least_slope = 0.05f * SAME_NORMAL_ANGLE;
    vec3s normal = pieces->nearest.normal;
    const vec3s *own = pieces->flat_hull.hull.corners;
    float top = glm_max(0.0f, glm_max(glms_vec3_dot(own[1], normal), glms_vec3_dot(own[2], normal)));
    for (int i = 0; i < 3; i++) {
        float height = distance_along(pieces->triangle.position, corners[i], normal) - top;
        if (height > least_slope * glms_vec3_distance(corners[i], pieces->nearest.point_a))
            return true;
    }
    return false;
}

/* The neighbours are found by where they are, so they need not share their vertices with the triangle. */
bool hk_is_ghost(const CollisionQuery *query)
{
    const Pieces *pieces = query->pieces;
    const HkContact *nearest = &pieces->nearest;
    if (have_same_normal(nearest, &(HkContact){.normal = own_front(pieces)}))
        return false;
    bool pulls_through = glms_vec3_dot(nearest->normal, own_front(pieces)) < -GLM_SQRT1_2f;
    if (pulls_through)
        return true;

    float coordinates = glms_vec3_norm_inf(nearest->point_a) + glms_vec3_norm_inf(query->a->position);
    float skin = BOX_SKIN * query->scale + ROUNDING_FRACTION * (coordinates + pieces->triangle.extent);
    Aabb region = aabb_around(nearest->point_a, glms_vec3_broadcast(skin));
    for (int cursor = 0, other; bvh_next_overlap(&pieces->mesh->bvh, &region, &cursor, &other);) {
        vec3s corners[3];
        get_triangle(pieces->mesh, other, corners);
        if (rises_above(pieces, corners) && lies_on(corners, nearest->point_a, skin))
            return true;
    }
    return false;
}
