/* Task 7.4 by limiting the change to the room that the total has left. */
#include <hooke/hooks.h>

void prepare_turning_axis(vec3s about, const HkBody *a, const HkBody *b, HkAxis *axis)
{
    *axis = (HkAxis){.arm_a = about,
                     .arm_b = about,
                     .spin_a = glms_mat3_mulv(a->inverse_inertia, about),
                     .spin_b = glms_mat3_mulv(b->inverse_inertia, about)};
    float response = glms_vec3_dot(glms_vec3_add(axis->spin_a, axis->spin_b), about);
    if (response != 0)
        axis->mass = 1 / response;
}

void apply_turning_friction(HkAxis *axis, float limit, HkBody *a, HkBody *b)
{
    float wanted =
        axis->mass * glms_vec3_dot(glms_vec3_sub(a->angular_velocity, b->angular_velocity), axis->arm_a);
    float change = fmaxf(-limit - axis->impulse, fminf(wanted, limit - axis->impulse));
    axis->impulse += change;
    a->angular_velocity = glms_vec3_muladds(axis->spin_a, -change, a->angular_velocity);
    b->angular_velocity = glms_vec3_muladds(axis->spin_b, change, b->angular_velocity);
}
