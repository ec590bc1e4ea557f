/* Task 7.4: rolling resistance (worksheets/sheet7).
 * Look at scene 19; check with `./hooke check 7.4`.
 *
 * A real ball stops rolling, and a spun box stops twisting, because a contact resists turning too.
 * That is an axis which changes only the spins. */
#include <hooke/hooks.h>

/* Fill in every field of the axis. Its direction is zero, and both its arms are `about`. */
void prepare_turning_axis(vec3s about, const HkBody *a, const HkBody *b, HkAxis *axis)
{
    HK_TODO();
}

/* Apply the impulse that stops the bodies turning against each other about the axis, and add it to the
 * running total; but no more than keeps the total between -limit and limit. */
void apply_turning_friction(HkAxis *axis, float limit, HkBody *a, HkBody *b)
{
    HK_TODO();
}
