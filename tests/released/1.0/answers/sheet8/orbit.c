/* Task 8.4: a velocity function of your own (worksheets/sheet8).
 * Look at scene 23; check with `./hooke check 8.4`.
 *
 * Bring the velocity forward by one step as task 1.2 does, but under the planet's gravity in place of
 * the world's. Closer to the planet's centre than HK_TINY_DISTANCE there is none. */
#include <hooke/hooks.h>

void integrate_orbit_velocity(HkBody *body, const HkPlanet *planet, float damping, float dt)
{
    /* BEGIN ANSWER */
    vec3s to_planet = glms_vec3_sub(planet->centre, body->position);
    float distance = glms_vec3_norm(to_planet);

    vec3s gravity = glms_vec3_zero();
    if (distance >= HK_TINY_DISTANCE) {
        vec3s direction = glms_vec3_scale(to_planet, 1.0f / distance);
        gravity = glms_vec3_scale(direction, planet->strength / (distance * distance));
    }
    integrate_velocity(body, gravity, damping, dt);
    /* STUB
    HK_TODO();
    END ANSWER */
}
