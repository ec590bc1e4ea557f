/* The effective mass by the books' double cross product; the total is clamped, and the change found from it.
 */
#include <hooke/hooks.h>

static float give_of(const HkBody *body, vec3s point, vec3s normal, vec3s *arm, vec3s *spin)
{
    vec3s offset = glms_vec3_sub(point, body->position);
    *arm = glms_vec3_cross(offset, normal);
    *spin = glms_mat3_mulv(body->inverse_inertia, *arm);
    return body->inverse_mass + glms_vec3_dot(glms_vec3_cross(*spin, offset), normal);
}

void prepare_axis(const HkContact *contact, const HkBody *a, const HkBody *b, HkAxis *axis)
{
    *axis = (HkAxis){.direction = contact->normal};
    float give = give_of(a, contact->point_a, contact->normal, &axis->arm_a, &axis->spin_a) +
                 give_of(b, contact->point_b, contact->normal, &axis->arm_b, &axis->spin_b);
    if (give != 0)
        axis->mass = 1 / give;
}

static float speed_of(const HkBody *body, vec3s direction, vec3s arm)
{
    return glms_vec3_dot(body->velocity, direction) + glms_vec3_dot(body->angular_velocity, arm);
}

static void push(HkBody *body, vec3s direction, vec3s spin, float impulse)
{
    body->velocity =
        glms_vec3_muladds(glms_vec3_scale(direction, impulse), body->inverse_mass, body->velocity);
    body->angular_velocity = glms_vec3_muladds(spin, impulse, body->angular_velocity);
}

void apply_axis_impulse(HkAxis *axis, float target_speed, HkBody *a, HkBody *b)
{
    float speed = speed_of(b, axis->direction, axis->arm_b) - speed_of(a, axis->direction, axis->arm_a);
    float old_total = axis->impulse;
    axis->impulse = fmaxf(old_total - axis->mass * (speed - target_speed), 0);
    push(a, axis->direction, axis->spin_a, old_total - axis->impulse);
    push(b, axis->direction, axis->spin_b, axis->impulse - old_total);
}
