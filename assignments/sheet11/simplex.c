/* Task 11.4: the heart of GJK (worksheets/sheet11).
 * Look at scenes 132 and 133; check with `./hooke check 11.4`.
 *
 * Find the point of a simplex that is nearest to the origin, and the weights that mix it from the corners:
 * weights[0] goes with a, weights[1] with b, and so on. A corner that plays no part gets 0, which tells GJK
 * to drop it. No simplex is flat. Each function can use the one before it. */
#include <hooke/sheet11/hooks.h>

/* The nearest point is one of the ends, or lies between them. */
HkNearest gjk_nearest_on_segment(vec3s a, vec3s b)
{
    HK_TODO();
    return (HkNearest){.point = a};
}

/* The nearest point lies inside the triangle, or on one of its three edges. */
HkNearest gjk_nearest_on_triangle(vec3s a, vec3s b, vec3s c)
{
    HK_TODO();
    return (HkNearest){.point = a};
}

/* The nearest point is the origin itself if that is inside. Otherwise it lies on one of the four faces. */
HkNearest gjk_nearest_in_tetrahedron(vec3s a, vec3s b, vec3s c, vec3s d)
{
    HK_TODO();
    return (HkNearest){.point = a};
}
