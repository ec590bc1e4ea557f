/* Task 3.1: springs (worksheets/sheet3).
 * Look at scenes 7 and 9; check with `./hooke check 3.1`.
 *
 * A damped spring joins the centres of a and b. Work out its force, and add what that does to
 * each body's acceleration: other springs have been there before you. Where the centres are
 * closer than HK_TINY_DISTANCE, add nothing. */
#include <hooke/hooks.h>

void spring_update_acceleration(const HkSpring *spring, HkBody *a, HkBody *b)
{
    HK_TODO();
}
