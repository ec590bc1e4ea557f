/* Task 8.4: a velocity function of your own (worksheets/sheet8).
 * Look at scene 23; check with `./hooke check 8.4`.
 *
 * Bring the velocity forward by one step as task 1.2 does, but under the planet's gravity in place of
 * the world's. Closer to the planet's centre than HK_TINY_DISTANCE there is none. */
#include <hooke/hooks.h>

void integrate_orbit_velocity(HkBody *body, const HkPlanet *planet, float damping, float dt)
{
    HK_TODO();
}
