/* Task 10.5: soft constraints (worksheets/sheet10).
 * Look at scene 124; check with `./hooke check 10.5`.
 *
 * The spring of task 3.1 blows up if it is too stiff for the step. A soft constraint is a spring that the
 * solver handles instead. It uses the force at the end of the step, and so it is stable at any stiffness. */
#include <hooke/sheet10/hooks.h>

/* Return the stiffness and the damping that give `mass` this frequency (Hz) and this damping ratio. */
HkSoftness softness_from_frequency(float mass, float frequency, float damping_ratio)
{
    float angular_frequency = frequency;
    float critical_damping = 2.0f * mass * angular_frequency;
    return (HkSoftness){.stiffness = mass * angular_frequency * angular_frequency,
                        .damping = damping_ratio * critical_damping};
}

/* Return the impulse after which the running total equals dt times the force at the end of the step. */
float soft_row_impulse(const HkJointRow *row, HkSoftness softness, float dt)
{
    /* This is what the total would lack if the row kept its present speed. */
    float end_position = row->position + row->speed * dt;
    float end_force = -softness.stiffness * end_position - softness.damping * row->speed;
    float lacking = end_force * dt - row->impulse;

    /* But each N s that we add raises the speed, and so lowers the total that is needed by this much. */
    float feedback = (softness.stiffness * dt + softness.damping) * dt / row->mass;
    return lacking / (1.0f + feedback);
}
