/* The damping as an exponential decay, and the two accelerations one after the other. */
#include <hooke/hooks.h>

void integrate_velocity(HkBody *body, vec3s gravity, float damping, float dt)
{
    if (body->inverse_mass > 0) {
        body->velocity = glms_vec3_scale(body->velocity, expf(dt * logf(damping)));
        body->velocity = glms_vec3_muladds(body->acceleration, dt, body->velocity);
        body->velocity = glms_vec3_muladds(gravity, dt, body->velocity);
    }
}
