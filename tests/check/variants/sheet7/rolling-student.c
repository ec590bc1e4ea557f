/* Task 7.4 as solved from the worksheet alone. */
#include <hooke/hooks.h>

void prepare_turning_axis(vec3s about, const HkBody *a, const HkBody *b, HkAxis *axis)
{
    HkAxis blank = {0};
    *axis = blank;
    axis->arm_a = about;
    axis->arm_b = about;
    axis->spin_a = glms_mat3_mulv(a->inverse_inertia, about);
    axis->spin_b = glms_mat3_mulv(b->inverse_inertia, about);
    float w = glms_vec3_dot(about, glms_vec3_add(axis->spin_a, axis->spin_b));
    if (w != 0) {
        axis->mass = 1 / w;
    }
}

void apply_turning_friction(HkAxis *axis, float limit, HkBody *a, HkBody *b)
{
    float s = glms_vec3_dot(glms_vec3_sub(b->angular_velocity, a->angular_velocity), axis->arm_a);
    float total = glm_clamp(axis->impulse - axis->mass * s, -limit, limit);
    float j = total - axis->impulse;
    axis->impulse = total;
    a->angular_velocity = glms_vec3_sub(a->angular_velocity, glms_vec3_scale(axis->spin_a, j));
    b->angular_velocity = glms_vec3_add(b->angular_velocity, glms_vec3_scale(axis->spin_b, j));
}
