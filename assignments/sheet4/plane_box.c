/* Task 4.3: box against plane (worksheets/sheet4).
 * Look at scene 11; check with `./hooke check 4.3`.
 *
 * The plane is body a and the box is body b. Put one contact into the manifold for each corner
 * that is behind the plane or no more than `margin` in front of it, and set the manifold's count. */
#include <hooke/hooks.h>

void collide_plane_box(const HkPlane *plane, const HkBox *box, float margin, HkManifold *manifold)
{
    manifold->count = 0;
    HK_TODO();
}
