/* The shapes of sheet 11: capsules, convex hulls, compounds and triangle meshes.
 *
 * A shape's points and parts are given in its own coordinates, and a body's position is where the origin of
 * those coordinates is. The engine works out the centre of mass, which may be somewhere else.
 *
 * The functions that take a world copy their arrays into it. Any number of that world's bodies can share the
 * shape that they return. If such a call is refused, the shape is not valid. */
#ifndef HOOKE_SHAPES_H
#define HOOKE_SHAPES_H

#include <hooke/body.h>
#include <hooke/convex_types.h>

#pragma GCC visibility push(default)

/* The hooks of sheet 11 that the engine calls. hooke/sheet11/hooks.h describes them, and fills in this table:
 * `const HkConvexHooks convex_hooks = HK_LINKED_CONVEX_HOOKS;` */
typedef struct HkConvexHooks {
    bool (*collide_capsule_sphere)(const HkCapsule *capsule, const HkSphere *sphere, float margin,
                                   HkContact *contact);
    void (*collide_plane_capsule)(const HkPlane *plane, const HkCapsule *capsule, float margin,
                                  HkManifold *manifold);
    bool (*collide_capsule_capsule)(const HkCapsule *a, const HkCapsule *b, float margin, HkContact *contact);
    vec3s (*box_support_point)(const HkBox *box, vec3s direction);
    vec3s (*capsule_support_point)(const HkCapsule *capsule, vec3s direction);
    int (*hull_support_corner)(const HkHull *hull, const mat3s *rotation, vec3s direction);
    HkNearest (*gjk_nearest_on_segment)(vec3s a, vec3s b);
    HkNearest (*gjk_nearest_on_triangle)(vec3s a, vec3s b, vec3s c);
    HkNearest (*gjk_nearest_in_tetrahedron)(vec3s a, vec3s b, vec3s c, vec3s d);
} HkConvexHooks;

/* Lets a world of HK_LAST_SHEET use the shapes in this header. It keeps a copy of the table. */
bool hk_world_add_convex_hooks(HkWorld *world, const HkConvexHooks *hooks);

#define HK_MAX_HULL_POINTS 64
#define HK_MAX_PARTS 64
#define HK_MAX_TRIANGLES 200000

/* Its axis runs along its own y, from -half_length to half_length (m). Each round end adds `radius`. */
HkShape hk_capsule(float radius, float half_length);

/* The smallest convex solid that contains the points (m). There must be from 4 to HK_MAX_HULL_POINTS of them,
 * not all in one plane. Their order does not matter, and those that lie inside are ignored. */
HkShape hk_hull(HkWorld *world, const vec3s *points, int count);
/* A hull whose axis runs along its own y, from -half_length to half_length (m). It is drawn with 32 sides,
 * and rays hit those, but it rolls like a true cylinder. */
HkShape hk_cylinder(HkWorld *world, float radius, float half_length);

/* One part of a compound. Only the shape is required. */
typedef struct HkPart {
    HkShape shape;      /* a sphere, a box, a capsule or a hull */
    vec3s position;     /* m, in the compound's own coordinates */
    HkQuat orientation; /* the engine normalises it; all zeros means unrotated */
    float density;      /* compared with the other parts, to share out the body's mass; 0 means 1 */
} HkPart;

/* One rigid shape that is made of 1 to HK_MAX_PARTS parts. They may overlap, and need not touch. */
HkShape hk_compound(HkWorld *world, const HkPart *parts, int count);

/* A surface of up to HK_MAX_TRIANGLES triangles, for a fixed body. `triangles` holds three indices into
 * `vertices` (m) for each. A triangle stops only what comes from its front, which is the side from which its
 * corners are seen to run anticlockwise. */
HkShape hk_mesh(HkWorld *world, const vec3s *vertices, int vertex_count, const int *triangles,
                int triangle_count);
/* A mesh that faces up, through a grid of points that are `spacing` (m) apart and centred on the origin. The
 * columns follow each other along x and the rows along z. A point's y is heights[row * columns + column]. */
HkShape hk_terrain(HkWorld *world, const float *heights, int columns, int rows, float spacing);

/* Gives up a hull, a compound or a mesh. No new body can be made of it, but the bodies and compounds that
 * have it keep it, and its memory is freed with the last of them. A world frees all of its shapes with it. */
bool hk_shape_free(HkWorld *world, HkShape shape);
/* True if a body of this world can be made of the shape. It never produces a message. */
bool hk_shape_is_valid(HkWorld *world, HkShape shape);

/* m, the centre of mass: the point that the body turns about, that has its velocity, and that offsets are
 * measured from. It differs from the body's position only for a hull or a compound. */
vec3s hk_body_centre(HkBodyId body);

/* Where two bodies are nearest to each other. */
typedef struct HkDistance {
    float distance; /* m; if they overlap, it is negative, and says how far b must move to get clear */
    vec3s normal;   /* length 1, the direction in which b must move to increase the distance */
    vec3s point_a;  /* m, on the surface of a */
    vec3s point_b;  /* m, on the surface of b: point_a plus the distance times the normal */
} HkDistance;

/* Sheet 11. Measures the distance between two bodies of any shapes, unless both are planes or meshes. For a
 * compound or a mesh, the nearest or deepest part or triangle counts. Returns false if the call is refused,
 * or if the hooks find no answer. */
bool hk_body_distance(HkBodyId a, HkBodyId b, HkDistance *result);

#pragma GCC visibility pop

#endif
