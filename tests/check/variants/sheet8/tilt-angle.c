/* Task 8.2 by way of the angle, with the other sign. */
#include <hooke/hooks.h>

HkQuat remove_tilt(HkQuat q)
{
    float half_angle = hypotf(q.z, q.w) > HK_TINY_QUATERNION ? atan2f(q.z, q.w) : 0;
    return (HkQuat){0, 0, -sinf(half_angle), -cosf(half_angle)};
}
