/* Convex shapes, as GJK and the tests that build on it see them.
 *
 * Each shape is a core that is thickened by a radius. The core of a sphere is a point, and that of a capsule
 * is its axis. Boxes, hulls and triangles are polytopes, and their radius is 0. The tests work on the cores,
 * which have corners, and allow for the radii at the end. */
#ifndef PHYSICS_COLLISION_CONVEX_CONVEX_H
#define PHYSICS_COLLISION_CONVEX_CONVEX_H

#include "physics/collision/shape_pairs.h"
#include "physics/shapes/models/model.h"

typedef struct Convex {
    HkShapeKind kind; /* a triangle counts as a hull */
    vec3s position;   /* m */
    mat3s rotation;
    vec3s half_size;          /* m, of the core of a box, a capsule or a sphere */
    float radius;             /* m */
    float rim_radius;         /* m, of a cylinder; otherwise 0 */
    float extent;             /* m, the furthest that the core reaches from `position` */
    const Polytope *polytope; /* NULL for a capsule or a sphere */
} Convex;

/* Two convex shapes that are being tested against each other. */
typedef struct ConvexPair {
    const HkConvexHooks *hooks;
    Convex a;
    Convex b;
    float margin; /* m, the widest gap that is of interest */
    float scale;  /* for the lengths in tuning.h */
} ConvexPair;

typedef struct Corner {
    vec3s offset; /* m, from the shape's position, in world axes */
    int index;
} Corner;

/* polytopes.c */
extern const Polytope hk_box_polytope;

/* A triangle as a flat hull. Its first face is its front, and its second is its back. */
typedef struct FlatHull {
    HkHull hull;
    Face faces[2];
    Polytope polytope;
} FlatHull;

/* Fills in a flat hull that started as zeros. Returns it as a shape in the coordinates that the corners are
 * in. */
Convex hk_convex_of_triangle(FlatHull *flat, const vec3s corners[3]);

/* gjk.c. Finds the one contact at which the shapes are nearest or overlap most. Returns false if the gap is
 * wider than the margin, or the hooks give no answer. Afterwards the first corners in the cache are support
 * points along the normal. */
bool hk_find_nearest(const ConvexPair *pair, SimplexCache *cache, HkContact *nearest);

/* penetration.c. For cores that overlap: the direction in which b has least far to go to get clear. */
vec3s hk_least_overlap(const ConvexPair *pair);

/* face_contacts.c. Both fill in at most MAX_POINTS contacts, and return how many. The first spreads what
 * hk_find_nearest has found over the faces that lie against each other. The second finds where b would touch
 * a's first face if a had no others. */
int hk_spread_contact(const ConvexPair *pair, const SimplexCache *cache, HkContact nearest,
                      HkContact *contacts);
int hk_contacts_on_first_face(const ConvexPair *pair, HkContact *contacts);

/* The shape must be a sphere, a box, a capsule or a hull. */
static inline Convex convex_of(const HkShape *shape, const HkBody *body)
{
    Convex convex = {
        .kind = shape->kind, .position = body->position, .rotation = body->rotation, .radius = shape->radius};
    if (shape->kind == HK_HULL) {
        convex.polytope = &shape->model->polytope;
        convex.extent = shape->model->outer_radius;
        convex.rim_radius = shape->model->rim_radius;
    } else if (shape->kind == HK_BOX) {
        convex.polytope = &hk_box_polytope;
        convex.half_size = shape->half_size;
        convex.extent = glms_vec3_norm(shape->half_size);
    } else {
        convex.extent = convex.half_size.y = shape->half_size.y;
    }
    return convex;
}

/* m, a corner of the core in the shape's own axes. Unless it is a hull, bits 0, 1 and 2 of the index say
 * whether the corner's x, y and z are positive. */
static inline vec3s own_corner(const Convex *convex, int index)
{
    if (convex->kind == HK_HULL)
        return convex->polytope->hull->corners[index];
    vec3s signs = {{index & 1 ? 1.0f : -1.0f, index & 2 ? 1.0f : -1.0f, index & 4 ? 1.0f : -1.0f}};
    return glms_vec3_mul(convex->half_size, signs);
}

static inline Corner corner_of(const Convex *convex, int index)
{
    return (Corner){glms_mat3_mulv(convex->rotation, own_corner(convex, index)), index};
}

/* m, the vector along a half-edge, in the shape's own axes. */
static inline vec3s edge_vector(const Convex *convex, const HalfEdge *edge)
{
    int end = convex->polytope->edges[edge->next].corner;
    return glms_vec3_sub(own_corner(convex, end), own_corner(convex, edge->corner));
}

/* Moves a corner of a cylinder round its rim until it lies furthest in `direction`, in its own axes. */
static inline vec3s slide_along_rim(const Convex *cylinder, vec3s corner, vec3s direction)
{
    float sine = sqrtf(direction.x * direction.x + direction.z * direction.z);
    if (!(sine > ROUNDING_FRACTION))
        return corner;
    float factor = cylinder->rim_radius / sine;
    return (vec3s){{factor * direction.x, corner.y, factor * direction.z}};
}

/* polytopes.c. The support point of a box or of a capsule's core. */
Corner hk_support_of_primitive(const HkConvexHooks *hooks, const Convex *convex, vec3s direction);

/* The support point of the core: the corner that lies furthest in `direction` (length 1). */
static inline Corner support_of(const HkConvexHooks *hooks, const Convex *convex, vec3s direction)
{
    if (convex->kind == HK_SPHERE)
        return (Corner){0};
    if (convex->kind != HK_HULL)
        return hk_support_of_primitive(hooks, convex, direction);
    const HkHull *hull = convex->polytope->hull;
    int index = hooks->hull_support_corner(hull, &convex->rotation, direction);
    index = index >= 0 && index < hull->count ? index : 0;
    if (convex->rim_radius == 0.0f)
        return corner_of(convex, index);
    vec3s own = slide_along_rim(convex, hull->corners[index], into_axes(&convex->rotation, direction));
    return (Corner){glms_mat3_mulv(convex->rotation, own), index};
}

/* The contact between a plane, which is a, and the corner of b's core at `offset` from b's position. */
static inline HkContact contact_with_plane(HkPlane plane, const Convex *b, vec3s offset)
{
    vec3s point = add_scaled(glms_vec3_add(b->position, offset), plane.normal, -b->radius);
    float depth = distance_along(point, plane.point, plane.normal);
    return (HkContact){.normal = plane.normal,
                       .point_a = add_scaled(point, plane.normal, depth),
                       .point_b = point,
                       .depth = depth};
}

#endif
