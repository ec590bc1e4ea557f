/* Task 1.2: gravity and damping (worksheets/sheet1).
 * Look at scenes 2 and 3; check with `./hooke check 1.2`.
 *
 * Over one step, damping takes away a part of the old velocity; then gravity and the body's own
 * acceleration add to it. `damping` is the fraction that would be left after a whole second.
 * A fixed body (inverse mass 0) keeps the velocity that it has. */
#include <hooke/hooks.h>

void integrate_velocity(HkBody *body, vec3s gravity, float damping, float dt)
{
    /* BEGIN ANSWER */
    if (body->inverse_mass == 0.0f)
        return;

    float fraction_kept = powf(damping, dt);
    vec3s total_acceleration = glms_vec3_add(gravity, body->acceleration);
    vec3s kept = glms_vec3_scale(body->velocity, fraction_kept);
    vec3s gained = glms_vec3_scale(total_acceleration, dt);
    body->velocity = glms_vec3_add(kept, gained);
    /* STUB
    HK_TODO();
    END ANSWER */
}
