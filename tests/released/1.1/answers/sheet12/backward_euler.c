/* Task 12.2: an implicit step (worksheets/sheet12).
 * Look at scenes 141 and 142; check with `./hooke check 12.2`.
 *
 * Backward Euler uses the velocity and the acceleration at the end of the step, so the new state stands on
 * both sides of its equations. For one spring they can be solved exactly. Start with where the bob would go
 * without the spring. If that is closer to the pivot than HK_TINY_DISTANCE, leave the spring out. */
#include <hooke/sheet12/hooks.h>

HkBob backward_euler_step(const HkSpringPendulum *pendulum, HkBob bob, float dt)
{
    /* The drag is that of the new velocity, so it acts like extra mass that starts at rest. */
    float effective_mass = pendulum->mass + pendulum->drag * dt;
    vec3s fallen = glms_vec3_add(bob.velocity, glms_vec3_scale(pendulum->gravity, dt));
    vec3s free_velocity = glms_vec3_scale(fallen, pendulum->mass / effective_mass);
    vec3s free_position = glms_vec3_add(bob.position, glms_vec3_scale(free_velocity, dt));

    vec3s from_pivot = glms_vec3_sub(free_position, pendulum->pivot);
    float free_length = glms_vec3_norm(from_pivot);
    if (free_length < HK_TINY_DISTANCE)
        return (HkBob){free_position, free_velocity};

    /* The spring moves the bob along its own line, by `ratio` times the extension that is left in the end. */
    float ratio = pendulum->stiffness * dt * dt / effective_mass;
    float extension = (free_length - pendulum->rest_length) / (1.0f + ratio);
    float length = pendulum->rest_length + extension;

    vec3s position = glms_vec3_add(pendulum->pivot, glms_vec3_scale(from_pivot, length / free_length));
    vec3s velocity = glms_vec3_divs(glms_vec3_sub(position, bob.position), dt);
    return (HkBob){position, velocity};
}
