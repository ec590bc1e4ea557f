/* Task 6.2: pushing off centre (worksheets/sheet6).
 * Look at scene 14; check with `./hooke check 6.2`.
 *
 * A push beside the centre moves a body and turns it too. `offset` leads from the centre to where
 * the push acts, in world axes. */
#include <hooke/hooks.h>

/* Add what the force does to the body's acceleration and torque. */
void apply_force_at(HkBody *body, vec3s force, vec3s offset)
{
    HK_TODO();
}

/* Add what the impulse does to the body's velocity and spin. body->inverse_inertia is ready to use. */
void apply_impulse_at(HkBody *body, vec3s impulse, vec3s offset)
{
    HK_TODO();
}
