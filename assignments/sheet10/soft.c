/* Task 10.5: soft constraints (worksheets/sheet10).
 * Look at scene 124; check with `./hooke check 10.5`.
 *
 * The spring of task 3.1 blows up if it is too stiff for the step. A soft constraint is a spring that the
 * solver handles instead. It uses the force at the end of the step, and so it is stable at any stiffness. */
#include <hooke/sheet10/hooks.h>

/* Return the stiffness and the damping that give `mass` this frequency (Hz) and this damping ratio. */
HkSoftness softness_from_frequency(float mass, float frequency, float damping_ratio)
{
    HK_TODO();
    return (HkSoftness){0};
}

/* Return the impulse after which the running total equals dt times the force at the end of the step. */
float soft_row_impulse(const HkJointRow *row, HkSoftness softness, float dt)
{
    HK_TODO();
    return 0.0f;
}
