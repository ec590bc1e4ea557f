/* Task 11.3: support points (worksheets/sheet11).
 * Look at scenes 132 and 133; check with `./hooke check 11.3`.
 *
 * A shape's support point is the point of it that lies furthest in `direction`, which has length 1 and is in
 * world axes. It is all that GJK needs to know about a convex shape. If points tie, any of them will do. */
#include <hooke/sheet11/hooks.h>

/* Return the support point of the box, in the world. */
vec3s box_support_point(const HkBox *box, vec3s direction)
{
    HK_TODO();
    return box->centre;
}

/* Return the support point of the capsule, in the world. It lies on the capsule's surface. */
vec3s capsule_support_point(const HkCapsule *capsule, vec3s direction)
{
    HK_TODO();
    return capsule->axis.centre;
}

/* Return the index of the corner that is the hull's support point. The corners are in the hull's own axes,
 * and `rotation` turns those into world axes. */
int hull_support_corner(const HkHull *hull, const mat3s *rotation, vec3s direction)
{
    HK_TODO();
    return 0;
}
