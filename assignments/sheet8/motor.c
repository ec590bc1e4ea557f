/* Task 8.3: motors (worksheets/sheet8).
 * Look at scene 22; check with `./hooke check 8.3`.
 *
 * Each of the three motors drives one speed toward its target: along x, along y, and about z. The
 * solver calls this several times a step, so it is a motor's running total that must stay within what
 * max_force can deliver in dt seconds. A motor that cannot move the body changes nothing. */
#include <hooke/hooks.h>

void drive_motors(HkPlaneJoint *joint, HkBody *body, float dt)
{
    HK_TODO();
}
