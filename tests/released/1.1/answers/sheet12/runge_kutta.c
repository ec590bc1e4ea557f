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
    vec3s force = glms_vec3_scale(bob.velocity, -pendulum->drag);
    vec3s to_pivot = glms_vec3_sub(pendulum->pivot, bob.position);
    float length = glms_vec3_norm(to_pivot);
    if (length >= HK_TINY_DISTANCE) {
        float tension = pendulum->stiffness * (length - pendulum->rest_length);
        force = glms_vec3_add(force, glms_vec3_scale(to_pivot, tension / length));
    }
    return glms_vec3_add(pendulum->gravity, glms_vec3_divs(force, pendulum->mass));
}

/* How fast a bob's position and velocity change. */
typedef struct Rates {
    vec3s velocity;
    vec3s acceleration;
} Rates;

static Rates rates_at(const HkSpringPendulum *pendulum, HkBob bob)
{
    return (Rates){bob.velocity, pendulum_acceleration(pendulum, bob)};
}

static HkBob advanced(HkBob bob, Rates rates, float time)
{
    bob.position = glms_vec3_add(bob.position, glms_vec3_scale(rates.velocity, time));
    bob.velocity = glms_vec3_add(bob.velocity, glms_vec3_scale(rates.acceleration, time));
    return bob;
}

/* Return the state dt seconds later, using the rates of change in the middle of the step. */
HkBob midpoint_step(const HkSpringPendulum *pendulum, HkBob bob, float dt)
{
    HkBob halfway = advanced(bob, rates_at(pendulum, bob), 0.5f * dt);
    Rates middle = rates_at(pendulum, halfway);
    return advanced(bob, middle, dt);
}

/* Return the state dt seconds later, using a weighted mean of four samples of the rates of change. */
HkBob runge_kutta_step(const HkSpringPendulum *pendulum, HkBob bob, float dt)
{
    /* Each trial sets out from the start again, with the rates of the trial before it. */
    Rates first = rates_at(pendulum, bob);
    Rates second = rates_at(pendulum, advanced(bob, first, 0.5f * dt));
    Rates third = rates_at(pendulum, advanced(bob, second, 0.5f * dt));
    Rates fourth = rates_at(pendulum, advanced(bob, third, dt));

    /* The two samples from the middle count twice as much as those from the ends. */
    bob = advanced(bob, first, dt / 6.0f);
    bob = advanced(bob, second, dt / 3.0f);
    bob = advanced(bob, third, dt / 3.0f);
    return advanced(bob, fourth, dt / 6.0f);
}
