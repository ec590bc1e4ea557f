/* Task 8.2: removing tilt (worksheets/sheet8).
 * Look at scene 22; check with `./hooke check 8.2`.
 *
 * Stopping the spin out of the plane does not undo a tilt that is there already. Return the turn about
 * z that is nearest to q. Where less than HK_TINY_QUATERNION is left of q, return no rotation. */
#include <hooke/hooks.h>

HkQuat remove_tilt(HkQuat q)
{
    /* BEGIN ANSWER */
    /* A turn about z has only z and w. A half turn about an axis in the plane has neither. */
    float length = sqrtf(q.z * q.z + q.w * q.w);
    if (length < HK_TINY_QUATERNION)
        return (HkQuat){.w = 1.0f};
    return (HkQuat){.z = q.z / length, .w = q.w / length};
    /* STUB
    HK_TODO();
    return q;
    END ANSWER */
}
