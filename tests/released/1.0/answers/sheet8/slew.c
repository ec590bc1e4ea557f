/* Task 8.5: moving a body by hand (worksheets/sheet8).
 * Look at scene 24; check with `./hooke check 8.5`.
 *
 * A body that is simply put somewhere else has no velocity, so it neither pushes nor carries others.
 * Leave it where it is, and give it the velocity with which the next step takes it to `target`. */
#include <hooke/hooks.h>

void slew_to(HkBody *body, vec3s target, float dt)
{
    /* BEGIN ANSWER */
    vec3s displacement = glms_vec3_sub(target, body->position);
    body->velocity = glms_vec3_scale(displacement, 1.0f / dt);
    /* STUB
    HK_TODO();
    END ANSWER */
}
