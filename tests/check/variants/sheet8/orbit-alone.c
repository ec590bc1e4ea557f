/* Task 8.4 without calling task 1.2. */
#include <hooke/hooks.h>

void integrate_orbit_velocity(HkBody *body, const HkPlanet *planet, float damping, float dt)
{
    if (body->inverse_mass == 0)
        return;
    vec3s away = glms_vec3_sub(body->position, planet->centre);
    float distance = glms_vec3_norm(away);
    float pull = distance > HK_TINY_DISTANCE ? planet->strength / powf(distance, 3) : 0;
    for (int i = 0; i < 3; i++)
        body->velocity.raw[i] =
            body->velocity.raw[i] * powf(damping, dt) + (body->acceleration.raw[i] - pull * away.raw[i]) * dt;
}
