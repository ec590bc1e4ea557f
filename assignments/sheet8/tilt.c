/* Task 8.2: removing tilt (worksheets/sheet8).
 * Look at scene 22; check with `./hooke check 8.2`.
 *
 * Stopping the spin out of the plane does not undo a tilt that is there already. Return the turn about
 * z that is nearest to q. Where less than HK_TINY_QUATERNION is left of q, return no rotation. */
#include <hooke/hooks.h>

HkQuat remove_tilt(HkQuat q)
{
    HK_TODO();
    return q;
}
