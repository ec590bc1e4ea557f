/* Task 1.1: moving a body (worksheets/sheet1).
 * Look at scene 2; check with `./hooke check 1.1`.
 *
 * A body's velocity says how far it goes in a second. Move it for one step of dt seconds. */
#include <hooke/hooks.h>

void integrate_position(HkBody *body, float dt)
{
    /* BEGIN ANSWER */
    vec3s displacement = glms_vec3_scale(body->velocity, dt);
    body->position = glms_vec3_add(body->position, displacement);
    /* STUB
    HK_TODO();
    END ANSWER */
}
