/* Task 4.2: a sphere sunk into a box (worksheets/sheet4).
 * Look at scene 10; check with `./hooke check 4.2`.
 *
 * The box is body a, and the sphere's centre is inside it or on its surface. Fill in the contact
 * that sends the sphere out by the face nearest to its centre: the normal, the depth and two points. */
#include <hooke/hooks.h>

void collide_box_sphere_inside(const HkBox *box, const HkSphere *sphere, HkContact *contact)
{
    HK_TODO();
}
