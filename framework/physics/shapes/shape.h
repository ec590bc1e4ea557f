/* Shapes. Everything that the engine needs to know about one kind of shape is in its ShapeType.
 *
 * Each kind has a file in this folder and a row in the table in shape.c. How two shapes collide is a matter
 * for collision/shape_pairs.c. docs/step.md lists what it takes to add a shape. */
#ifndef PHYSICS_SHAPES_SHAPE_H
#define PHYSICS_SHAPES_SHAPE_H

#include "physics/messages.h"
#include "physics/shapes/aabb.h"

#include <hooke/shapes.h>

enum {
    SHAPE_KIND_COUNT = HK_MESH + 1
};

typedef struct Ray {
    vec3s origin;    /* m */
    vec3s direction; /* length 1 */
} Ray;

/* Where a ray enters a shape. */
typedef struct RayEntry {
    float distance; /* m, along the ray; negative or NaN for a miss */
    vec3s normal;
} RayEntry;

#define RAY_MISS ((RayEntry){.distance = -1.0f})

typedef struct ShapeType {
    const char *name;
    bool is_round;    /* it is the same however it is turned, and every normal passes through its centre */
    bool is_infinite; /* so it must be fixed */
    bool is_surface;  /* it has no inside, so it must be fixed too */

    /* Returns whether the user's dimensions are valid, and refuses the call if they are not. */
    bool (*check)(ApiCall call, const HkShape *shape);
    /* Returns the shape as a body stores it: unused fields are zero, and directions have length 1. */
    HkShape (*normalise)(const HkShape *shape);
    /* m, the radii of the smallest sphere around it and of the largest one inside it; 0 if it has none. */
    float (*outer_radius)(const HkShape *shape);
    float (*inner_radius)(const HkShape *shape);
    /* Its volume (m^3), and its principal moments of inertia (kg m^2). NULL if it must be fixed. */
    float (*volume)(const HkShape *shape);
    vec3s (*inertia)(const HkShape *shape, const HkHooks *hooks, float mass);
    /* The AABB of the shape at the body's position and orientation, enlarged by `margin` on every side. */
    Aabb (*aabb)(const HkShape *shape, const HkBody *body, float margin);
    /* The ray and the result are both in the body's own coordinates. A ray that starts inside misses: for a
     * convex shape, the result is then the entry that lies behind the ray's origin. */
    RayEntry (*cast_ray)(const HkShape *shape, Ray ray);

    /* The last two are for the shapes that can cover a seam, and are NULL for the others. They work in world
     * coordinates. The support face is the face whose outward normal is closest to `direction`. */
    HkPlane (*support_face)(const HkShape *shape, const HkBody *body, vec3s direction);
    bool (*contains)(const HkShape *shape, const HkBody *body, vec3s point);
} ShapeType;

extern const ShapeType hk_sphere_type, hk_box_type, hk_plane_type, hk_capsule_type;
extern const ShapeType hk_hull_type, hk_compound_type, hk_mesh_type; /* these are in models/ */
extern const ShapeType *const hk_shape_types[SHAPE_KIND_COUNT];

/* Checks that the shape is of a known kind and has valid dimensions. */
bool hk_check_shape(ApiCall call, const HkShape *shape);

/* The shape must have passed hk_check_shape. */
static inline const ShapeType *shape_type(const HkShape *shape)
{
    return hk_shape_types[shape->kind];
}

static inline bool must_be_fixed(const ShapeType *type)
{
    return type->is_infinite || type->is_surface;
}

/* A plane shape in world coordinates. */
static inline HkPlane world_plane(const HkShape *shape, const HkBody *body)
{
    return (HkPlane){body->position, glms_mat3_mulv(body->rotation, shape->normal)};
}

/* A capsule shape in world coordinates. */
static inline HkCapsule world_capsule(const HkShape *shape, const HkBody *body)
{
    return (HkCapsule){{body->position, body->rotation.col[1], shape->half_size.y}, shape->radius};
}

#endif
