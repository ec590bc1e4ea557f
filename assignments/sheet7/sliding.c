/* Task 7.1: how fast surfaces slide (worksheets/sheet7).
 * Look at scene 19; check with `./hooke check 7.1`.
 *
 * Return how b's material at point_b moves relative to a's at point_a, without the part along the
 * normal. For a ball that rolls, that is zero however fast it goes. */
#include <hooke/hooks.h>

vec3s sliding_velocity(const HkContact *contact, const HkBody *a, const HkBody *b)
{
    HK_TODO();
    return glms_vec3_zero();
}
