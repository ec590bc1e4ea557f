/* Task 2.1: sphere against sphere (worksheets/sheet2).
 * Look at scene 4; check with `./hooke check 2.1`.
 *
 * If the gap between the spheres is wider than `margin`, return false. Otherwise fill in the
 * contact's normal, depth and two points, and return true. Where the centres are closer than
 * HK_TINY_DISTANCE, the normal is +y. */
#include <hooke/hooks.h>

bool collide_sphere_sphere(const HkSphere *a, const HkSphere *b, float margin, HkContact *contact)
{
    HK_TODO();
    return false;
}
