/* Task 3.2: the collision impulse (worksheets/sheet3).
 * Look at scenes 5 and 6; check with `./hooke check 3.2`.
 *
 * Two bodies meet. Change their velocities along the normal so that they part as the contact's
 * restitution asks, and return the size of the impulse. If they are not closing, or both are
 * fixed, change nothing and return 0. */
#include <hooke/hooks.h>

float apply_collision_impulse(const HkContact *contact, HkBody *a, HkBody *b)
{
    HK_TODO();
    return 0.0f;
}
