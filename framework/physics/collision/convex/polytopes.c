/* Boxes, triangles and capsules in the form in which hulls are stored, so that one test serves them all. */
#include "physics/collision/convex/convex.h"

/* Each half-edge is {corner, face, next, twin}. own_corner() says how the corners are numbered. */
static const HalfEdge BOX_EDGES[] = {
    {0, 0, 1, 11},  {4, 0, 2, 23},  {6, 0, 3, 12},  {2, 0, 0, 16},  /* -x */
    {1, 1, 5, 18},  {3, 1, 6, 14},  {7, 1, 7, 21},  {5, 1, 4, 9},   /* +x */
    {0, 2, 9, 19},  {1, 2, 10, 7},  {5, 2, 11, 20}, {4, 2, 8, 0},   /* -y */
    {2, 3, 13, 2},  {6, 3, 14, 22}, {7, 3, 15, 5},  {3, 3, 12, 17}, /* +y */
    {0, 4, 17, 3},  {2, 4, 18, 15}, {3, 4, 19, 4},  {1, 4, 16, 8},  /* -z */
    {4, 5, 21, 10}, {5, 5, 22, 6},  {7, 5, 23, 13}, {6, 5, 20, 1},  /* +z */
};
static const Face BOX_FACES[] = {{{{-1, 0, 0}}, 0}, {{{1, 0, 0}}, 4},   {{{0, -1, 0}}, 8},
                                 {{{0, 1, 0}}, 12}, {{{0, 0, -1}}, 16}, {{{0, 0, 1}}, 20}};
static const uint16_t BOX_CORNER_EDGES[] = {0, 4, 3, 5, 1, 7, 2, 6};

const Polytope hk_box_polytope = {.faces = BOX_FACES,
                                  .edges = BOX_EDGES,
                                  .corner_edges = BOX_CORNER_EDGES,
                                  .face_count = 6,
                                  .edge_count = 24};

static const HalfEdge TRIANGLE_EDGES[] = {
    {0, 0, 1, 3}, {1, 0, 2, 4}, {2, 0, 0, 5}, /* the front */
    {1, 1, 5, 0}, {2, 1, 3, 1}, {0, 1, 4, 2}, /* the back */
};
static const uint16_t TRIANGLE_CORNER_EDGES[] = {0, 1, 2};

Convex hk_convex_of_triangle(FlatHull *flat, const vec3s corners[3])
{
    flat->hull.count = 3;
    for (int i = 0; i < 3; i++)
        flat->hull.corners[i] = glms_vec3_sub(corners[i], corners[0]);
    vec3s normal = glms_vec3_normalize(area_vector(corners));
    flat->faces[0] = (Face){normal, 0};
    flat->faces[1] = (Face){glms_vec3_negate(normal), 3};
    flat->polytope = (Polytope){.hull = &flat->hull,
                                .faces = flat->faces,
                                .edges = TRIANGLE_EDGES,
                                .corner_edges = TRIANGLE_CORNER_EDGES,
                                .face_count = 2,
                                .edge_count = 6};
    float extent_squared =
        glm_max(glms_vec3_norm2(flat->hull.corners[1]), glms_vec3_norm2(flat->hull.corners[2]));
    return (Convex){.kind = HK_HULL,
                    .position = corners[0],
                    .rotation = glms_mat3_identity(),
                    .extent = sqrtf(extent_squared),
                    .polytope = &flat->polytope};
}

/* The hooks are given the shape at the origin, where rounding is least. */
Corner hk_support_of_primitive(const HkConvexHooks *hooks, const Convex *convex, vec3s direction)
{
    vec3s offset;
    if (convex->kind == HK_BOX) {
        HkBox box = {.half_size = convex->half_size, .rotation = convex->rotation};
        offset = hooks->box_support_point(&box, direction);
    } else {
        HkCapsule capsule = {{.direction = convex->rotation.col[1], .half_length = convex->half_size.y},
                             convex->radius};
        offset = add_scaled(hooks->capsule_support_point(&capsule, direction), direction, -convex->radius);
    }
    vec3s own = into_axes(&convex->rotation, offset);
    return (Corner){offset, (own.x > 0.0f) + 2 * (own.y > 0.0f) + 4 * (own.z > 0.0f)};
}
