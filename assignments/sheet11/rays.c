/* Task 11.1: a laser scanner (worksheets/sheet11).
 * Look at scene 130; check with `./hooke check 11.1`.
 *
 * A beam runs from its start to its end, and a fraction from 0 to 1 names each point on the way. Find where
 * it enters a solid. If it does, fill in the echo and return true. A beam that starts inside never enters. */
#include <hooke/sheet11/hooks.h>

/* Where does the beam enter the sphere? */
bool beam_enters_sphere(const HkBeam *beam, const HkSphere *sphere, HkEcho *echo)
{
    HK_TODO();
    return false;
}

/* Where does the beam enter the box? Mind that the box is turned, and that the beam may run along a face. */
bool beam_enters_box(const HkBeam *beam, const HkBox *box, HkEcho *echo)
{
    HK_TODO();
    return false;
}

/* Of all the spheres and boxes, which does the beam enter first? */
bool beam_first_echo(const HkBeam *beam, const HkObstacles *obstacles, HkEcho *echo)
{
    HK_TODO();
    return false;
}
