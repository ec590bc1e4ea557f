/* Task 6.4 as solved from the worksheet alone. */
#include <hooke/hooks.h>

void prepare_axis(const HkContact *contact, const HkBody *a, const HkBody *b, HkAxis *axis)
{
    vec3s n = contact->normal;
    axis->direction = n;
    axis->arm_a = glms_vec3_cross(glms_vec3_sub(contact->point_a, a->position), n);
    axis->arm_b = glms_vec3_cross(glms_vec3_sub(contact->point_b, b->position), n);
    axis->spin_a = glms_mat3_mulv(a->inverse_inertia, axis->arm_a);
    axis->spin_b = glms_mat3_mulv(b->inverse_inertia, axis->arm_b);
    float w = a->inverse_mass + b->inverse_mass + glms_vec3_dot(axis->arm_a, axis->spin_a) +
              glms_vec3_dot(axis->arm_b, axis->spin_b);
    if (w == 0) {
        axis->mass = 0;
    } else {
        axis->mass = 1 / w;
    }
    axis->impulse = 0;
}

void apply_axis_impulse(HkAxis *axis, float target_speed, HkBody *a, HkBody *b)
{
    vec3s n = axis->direction;
    float s = glms_vec3_dot(glms_vec3_sub(b->velocity, a->velocity), n) +
              glms_vec3_dot(b->angular_velocity, axis->arm_b) -
              glms_vec3_dot(a->angular_velocity, axis->arm_a);
    float j = axis->mass * (target_speed - s);
    if (axis->impulse + j < 0) {
        j = -axis->impulse;
    }
    axis->impulse += j;
    a->velocity = glms_vec3_sub(a->velocity, glms_vec3_scale(n, j * a->inverse_mass));
    b->velocity = glms_vec3_add(b->velocity, glms_vec3_scale(n, j * b->inverse_mass));
    a->angular_velocity = glms_vec3_sub(a->angular_velocity, glms_vec3_scale(axis->spin_a, j));
    b->angular_velocity = glms_vec3_add(b->angular_velocity, glms_vec3_scale(axis->spin_b, j));
}
