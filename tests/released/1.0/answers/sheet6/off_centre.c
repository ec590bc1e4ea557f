/* Task 6.4: the off-centre impulse (worksheets/sheet6).
 * Look at scene 18; check with `./hooke check 6.4`.
 *
 * A contact beside the centres also spins the bodies, so they give way more easily than their
 * masses suggest. What stays the same through a step is worked out once, as an HkAxis
 * (see hooke/types.h); each of the solver's passes then needs only a few products. */
#include <hooke/hooks.h>

/* Fill in every field of the axis along the contact's normal, acting on a at point_a and on b at point_b. */
void prepare_axis(const HkContact *contact, const HkBody *a, const HkBody *b, HkAxis *axis)
{
    /* BEGIN ANSWER */
    vec3s arm_a = glms_vec3_cross(glms_vec3_sub(contact->point_a, a->position), contact->normal);
    vec3s arm_b = glms_vec3_cross(glms_vec3_sub(contact->point_b, b->position), contact->normal);
    vec3s spin_a = glms_mat3_mulv(a->inverse_inertia, arm_a);
    vec3s spin_b = glms_mat3_mulv(b->inverse_inertia, arm_b);

    /* The speed that 1 N s gives the axis: each body moves away, and each turns away. */
    float inverse_mass =
        a->inverse_mass + b->inverse_mass + glms_vec3_dot(arm_a, spin_a) + glms_vec3_dot(arm_b, spin_b);

    axis->direction = contact->normal;
    axis->arm_a = arm_a;
    axis->arm_b = arm_b;
    axis->spin_a = spin_a;
    axis->spin_b = spin_b;
    axis->mass = inverse_mass > 0.0f ? 1.0f / inverse_mass : 0.0f;
    axis->impulse = 0.0f;
    /* STUB
    HK_TODO();
    END ANSWER */
}

/* Apply the impulse that brings the axis's speed to the target, and add it to the axis's running total. A
 * contact cannot pull, so apply no more than leaves the total at 0 or above. */
void apply_axis_impulse(HkAxis *axis, float target_speed, HkBody *a, HkBody *b)
{
    /* BEGIN ANSWER */
    float speed = glms_vec3_dot(glms_vec3_sub(b->velocity, a->velocity), axis->direction) +
                  glms_vec3_dot(b->angular_velocity, axis->arm_b) -
                  glms_vec3_dot(a->angular_velocity, axis->arm_a);

    /* This pass may take back what earlier passes gave, but no more than that. */
    float impulse = glm_max(axis->mass * (target_speed - speed), -axis->impulse);
    axis->impulse += impulse;

    a->velocity = glms_vec3_sub(a->velocity, glms_vec3_scale(axis->direction, impulse * a->inverse_mass));
    b->velocity = glms_vec3_add(b->velocity, glms_vec3_scale(axis->direction, impulse * b->inverse_mass));
    a->angular_velocity = glms_vec3_sub(a->angular_velocity, glms_vec3_scale(axis->spin_a, impulse));
    b->angular_velocity = glms_vec3_add(b->angular_velocity, glms_vec3_scale(axis->spin_b, impulse));
    /* STUB
    HK_TODO();
    END ANSWER */
}
