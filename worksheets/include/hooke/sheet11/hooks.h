/* The hooks of sheet 11: convex shapes.
 *
 * As in hooke/hooks.h, each comment says what a hook must achieve, and the worksheet says how. A hook may
 * call those of sheets 1 to 8, and the others in its own file. */
#pragma once

#include <hooke/convex_types.h>
#include <hooke/hooks.h>

/* m. A bullet that is this close to a blade, or closer, has hit it. */
#define HK_HIT_GAP 1e-3f

/* The beam of a laser scanner: a ray that ends at the limit of the scanner's range. */
typedef struct HkBeam {
    vec3s start; /* m */
    vec3s end;   /* m, never the same as the start */
} HkBeam;

/* Where a beam meets a surface. */
typedef struct HkEcho {
    float fraction; /* how far along the beam that is: 0 at its start, and 1 at its end */
    vec3s point;    /* m */
    vec3s normal;   /* length 1, pointing out of the solid */
} HkEcho;

/* What stands around a laser scanner. The solids are in any order, and may overlap. */
typedef struct HkObstacles {
    int sphere_count; /* how many of the spheres are filled in, 0 to 4 */
    HkSphere spheres[4];
    int box_count; /* likewise, 0 to 4 */
    HkBox boxes[4];
} HkObstacles;

/* A box that spins steadily about its own z axis, while its centre stays where it is. */
typedef struct HkBlade {
    HkBox box;  /* where it is at time 0 */
    float spin; /* rad/s, by the right-hand rule; it may be negative or 0 */
} HkBlade;

/* A ball that flies in a straight line. */
typedef struct HkBullet {
    HkSphere sphere; /* where it is at time 0 */
    vec3s velocity;  /* m/s */
} HkBullet;

/* 11.1  assignments/sheet11/rays.c */
/* If the beam enters the solid anywhere between its start and its end, each of these fills in the echo for
 * that place and returns true. Otherwise it returns false, and `echo` is not read. A beam that starts inside
 * a solid never enters it. Where a beam enters a box through an edge, the normal of either face will do. */
HK_HOOK bool beam_enters_sphere(const HkBeam *beam, const HkSphere *sphere, HkEcho *echo);
HK_HOOK bool beam_enters_box(const HkBeam *beam, const HkBox *box, HkEcho *echo);
/* The same for whichever of the obstacles the beam enters first. */
HK_HOOK bool beam_first_echo(const HkBeam *beam, const HkObstacles *obstacles, HkEcho *echo);

/* 11.2  assignments/sheet11/capsules.c
 * These follow the rules of the collide_ hooks of sheet 2. Where a sphere's centre or the other axis comes
 * closer to a capsule's axis than HK_TINY_DISTANCE, the normal is +y. */
/* The sphere may be beside the capsule, or beyond either of its ends. */
HK_HOOK bool collide_capsule_sphere(const HkCapsule *capsule, const HkSphere *sphere, float margin,
                                    HkContact *contact);
/* Sets the manifold to one contact for each end of the capsule whose sphere is behind the plane or no more
 * than `margin` in front of it, in either order; there may be none. */
HK_HOOK void collide_plane_capsule(const HkPlane *plane, const HkCapsule *capsule, float margin,
                                   HkManifold *manifold);
/* The contact is where the two axes are nearest to each other. If they are parallel (HK_PARALLEL_SINE) and
 * lie side by side, many places are equally near, and any of them will do. */
HK_HOOK bool collide_capsule_capsule(const HkCapsule *a, const HkCapsule *b, float margin,
                                     HkContact *contact);

/* 11.3  assignments/sheet11/support_points.c */
/* A shape's support point is the point of it that lies furthest in `direction` (length 1). If several points
 * tie, as they do when a face or a side is at right angles to the direction, any of them will do. */
HK_HOOK vec3s box_support_point(const HkBox *box, vec3s direction);
HK_HOOK vec3s capsule_support_point(const HkCapsule *capsule, vec3s direction);
/* The index of the corner that is the hull's support point. Column i of `rotation` is the hull's own axis i,
 * in world axes. */
HK_HOOK int hull_support_corner(const HkHull *hull, const mat3s *rotation, vec3s direction);

/* 11.4  assignments/sheet11/simplex.c */
/* Each returns the point of a simplex that is nearest to the origin, with its weights. A corner that plays no
 * part in that point has the weight 0, and so does one that the simplex does not have. The corners (m) come
 * in any order. The segment always has a length, the triangle an area and the tetrahedron a volume, so there
 * is exactly one right answer. */
HK_HOOK HkNearest gjk_nearest_on_segment(vec3s a, vec3s b);
HK_HOOK HkNearest gjk_nearest_on_triangle(vec3s a, vec3s b, vec3s c);
/* The tetrahedron is solid. If the origin is inside it, the nearest point is the origin itself. */
HK_HOOK HkNearest gjk_nearest_in_tetrahedron(vec3s a, vec3s b, vec3s c, vec3s d);

/* 11.5  assignments/sheet11/time_of_impact.c */
/* Where the blade is at `time` (s). */
HK_HOOK HkBox blade_at_time(const HkBlade *blade, float time);
/* How long (s) it is safe to move on without looking, while a gap (m, above 0) separates the bullet from the
 * blade along `normal` (length 1, from the blade toward the bullet). Assume the worst: the bullet's own
 * approach along the normal, together with the fastest point of the blade coming straight toward it. Returns
 * the time in which that would close the gap, or `time_left` (s) if it takes longer or never happens. */
HK_HOOK float blade_safe_advance(const HkBlade *blade, const HkBullet *bullet, vec3s normal, float gap,
                                 float time_left);
/* Conservative advancement. Starting at time 0, it measures the gap, moves on by the safe advance, and
 * repeats. As soon as the gap is HK_HIT_GAP or less, it sets *time (s) and returns true. Once it has reached
 * `duration` (s, above 0) it returns false, and *time is not read. At time 0, the bullet's centre is outside
 * the blade. */
HK_HOOK bool blade_time_of_impact(const HkBlade *blade, const HkBullet *bullet, float duration, float *time);

/* For a program that links this sheet's answers, to pass to hk_world_add_convex_hooks in hooke/shapes.h. */
#define HK_LINKED_CONVEX_HOOKS                                                                            \
    {                                                                                                     \
        .collide_capsule_sphere = collide_capsule_sphere, .collide_plane_capsule = collide_plane_capsule, \
        .collide_capsule_capsule = collide_capsule_capsule, .box_support_point = box_support_point,       \
        .capsule_support_point = capsule_support_point, .hull_support_corner = hull_support_corner,       \
        .gjk_nearest_on_segment = gjk_nearest_on_segment,                                                 \
        .gjk_nearest_on_triangle = gjk_nearest_on_triangle,                                               \
        .gjk_nearest_in_tetrahedron = gjk_nearest_in_tetrahedron                                          \
    }
