/* Task 1.2: gravity and damping (worksheets/sheet1).
 * Look at scenes 2 and 3; check with `./hooke check 1.2`.
 *
 * Over one step, damping takes away a part of the old velocity; then gravity and the body's own
 * acceleration add to it. `damping` is the fraction that would be left after a whole second.
 * A fixed body (inverse mass 0) keeps the velocity that it has. */
#include <hooke/hooks.h>

void integrate_velocity(HkBody *body, vec3s gravity, float damping, float dt)
{
    HK_TODO();
}
