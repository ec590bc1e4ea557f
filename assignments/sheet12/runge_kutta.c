/* Task 12.1: the midpoint and Runge-Kutta methods (worksheets/sheet12).
 * Look at scenes 140 and 141; check with `./hooke check 12.1`.
 *
 * Euler's method uses the rates of change at the start of a step for the whole of it. These two methods
 * sample the rates at trial states inside the step, and are far more accurate. Every trial state has a
 * velocity as well as a position, and the acceleration depends on both. */
#include <hooke/sheet12/hooks.h>

/* Return the acceleration from the bob's weight, the spring and the drag. Where the bob is closer to the
 * pivot than HK_TINY_DISTANCE, leave the spring out. */
vec3s pendulum_acceleration(const HkSpringPendulum *pendulum, HkBob bob)
{
    HK_TODO();
    return glms_vec3_zero();
}

/* Return the state dt seconds later, using the rates of change in the middle of the step. */
HkBob midpoint_step(const HkSpringPendulum *pendulum, HkBob bob, float dt)
{
    HK_TODO();
    return bob;
}

/* Return the state dt seconds later, using a weighted mean of four samples of the rates of change. */
HkBob runge_kutta_step(const HkSpringPendulum *pendulum, HkBob bob, float dt)
{
    HK_TODO();
    return bob;
}
