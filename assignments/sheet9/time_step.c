/* Task 9.1: the time step (worksheets/sheet9).
 * Look at scenes 110 and 111; check with `./hooke check 9.1`.
 *
 * Advance a small world of bodies, springs and ropes by dt seconds. You need no new formula: call
 * the hooks of sheets 1 to 3, on the right things and in the right order. The structs are in
 * worksheets/include/hooke/sheet9/hooks.h. */
#include <hooke/sheet9/hooks.h>

void step_small_world(HkSmallWorld *world, float dt)
{
    HK_TODO();
}
