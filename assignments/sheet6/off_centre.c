/* Task 6.4: the off-centre impulse (worksheets/sheet6).
 * Look at scene 18; check with `./hooke check 6.4`.
 *
 * A contact beside the centres also spins the bodies, so they give way more easily than their
 * masses suggest. What stays the same through a step is worked out once, as an HkAxis
 * (see hooke/types.h); each of the solver's passes then needs only a few products. */
#include <hooke/hooks.h>

/* Fill in every field of the axis along the contact's normal, acting on a at point_a and on b at point_b. */
void prepare_axis(const HkContact *contact, const HkBody *a, const HkBody *b, HkAxis *axis)
{
    HK_TODO();
}

/* Apply the impulse that brings the axis's speed to the target, and add it to the axis's running total. A
 * contact cannot pull, so apply no more than leaves the total at 0 or above. */
void apply_axis_impulse(HkAxis *axis, float target_speed, HkBody *a, HkBody *b)
{
    HK_TODO();
}
