/* Task 8.5 by components, dividing first. */
#include <hooke/hooks.h>

void slew_to(HkBody *body, vec3s target, float dt)
{
    for (int i = 0; i < 3; i++)
        body->velocity.raw[i] = target.raw[i] / dt - body->position.raw[i] / dt;
}
