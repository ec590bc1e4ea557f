/* Task 10.3: the hinge (worksheets/sheet10).
 * Look at scene 121; check with `./hooke check 10.3`.
 *
 * A hinge is a ball joint that may turn about only one axis. The other two are locked, with one row each. The
 * engine builds sliders, welds and wheels from the same three functions. */
#include <hooke/sheet10/hooks.h>

/* Fill in the free axis, the two locked axes, and how far b is tilted about each of those. */
void find_hinge_axes(const HkHinge *hinge, const HkBody *a, const HkBody *b, HkHingeAxes *axes)
{
    HK_TODO();
}

/* Return the angle from a's mark to b's, about a's axle, from -pi to pi. */
float measure_hinge_angle(const HkHinge *hinge, const HkBody *a, const HkBody *b)
{
    HK_TODO();
    return 0.0f;
}

/* Return the impulse that gives the row its target speed. */
float locked_row_impulse(const HkJointRow *row, float target_speed)
{
    HK_TODO();
    return 0.0f;
}
