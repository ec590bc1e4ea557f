/* Task 7.3: Coulomb friction (worksheets/sheet7).
 * Look at scenes 19, 20 and 21; check with `./hooke check 7.3`.
 *
 * Friction tries to stop the sliding along two tangents, but can give only so much for the normal
 * impulse that presses the bodies together. The limit is on the length of the two running totals
 * taken as one vector. Update the totals, and change the velocities and spins by as much as they changed. */
#include <hooke/hooks.h>

void apply_friction(HkFriction *friction, float normal_impulse, HkBody *a, HkBody *b)
{
    HK_TODO();
}
