/* One component at a time, in double precision. */
#include <hooke/hooks.h>

void integrate_position(HkBody *body, float dt)
{
    for (int i = 0; i < 3; i++)
        body->position.raw[i] = (float)((double)body->position.raw[i] + (double)dt * body->velocity.raw[i]);
}
