/* Task 1.2 as solved from the worksheet alone. */
#include <hooke/hooks.h>

void integrate_velocity(HkBody *body, vec3s gravity, float damping, float dt)
{
    if (body->inverse_mass != 0) {
        for (int k = 0; k < 3; k++) {
            body->velocity.raw[k] *= powf(damping, dt);
            body->velocity.raw[k] += gravity.raw[k] * dt;
            body->velocity.raw[k] += body->acceleration.raw[k] * dt;
        }
    }
}
