/* Task 4.1: sphere against box (worksheets/sheet4).
 * Look at scene 10; check with `./hooke check 4.1`.
 *
 * The box is body a, and the sphere's centre is outside it. If the gap between them is wider than
 * `margin`, return false. Otherwise fill in the contact's normal, depth and two points, and return
 * true. The sphere may be near a face, an edge or a corner. */
#include <hooke/hooks.h>

bool collide_box_sphere(const HkBox *box, const HkSphere *sphere, float margin, HkContact *contact)
{
    HK_TODO();
    return false;
}
