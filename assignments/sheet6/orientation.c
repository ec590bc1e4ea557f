/* Task 6.3: turning a body (worksheets/sheet6).
 * Look at scenes 16, 14 and 15; check with `./hooke check 6.3`.
 *
 * Sheet 1 once more, for rotation: torque changes the spin, and spin changes the orientation. */
#include <hooke/hooks.h>

/* Damp the spin, then let the torque act for dt seconds. A fixed body keeps its spin. */
void integrate_spin(HkBody *body, float damping, float dt)
{
    HK_TODO();
}

/* Turn the orientation by the spin for dt seconds, and leave it with length 1. */
void integrate_orientation(HkBody *body, float dt)
{
    HK_TODO();
}
