/* Task 7.4: rolling resistance (worksheets/sheet7).
 * Look at scene 19; check with `./hooke check 7.4`.
 *
 * A real ball stops rolling, and a spun box stops twisting, because a contact resists turning too.
 * That is an axis which changes only the spins. */
#include <hooke/hooks.h>

/* Fill in every field of the axis. Its direction is zero, and both its arms are `about`. */
void prepare_turning_axis(vec3s about, const HkBody *a, const HkBody *b, HkAxis *axis)
{
    /* BEGIN ANSWER */
    axis->direction = glms_vec3_zero();
    axis->arm_a = about;
    axis->arm_b = about;
    axis->spin_a = glms_mat3_mulv(a->inverse_inertia, about);
    axis->spin_b = glms_mat3_mulv(b->inverse_inertia, about);

    float inverse_moment = glms_vec3_dot(about, axis->spin_a) + glms_vec3_dot(about, axis->spin_b);
    axis->mass = inverse_moment > 0.0f ? 1.0f / inverse_moment : 0.0f;
    axis->impulse = 0.0f;
    /* STUB
    HK_TODO();
    END ANSWER */
}

/* Apply the impulse that stops the bodies turning against each other about the axis, and add it to the
 * running total; but no more than keeps the total between -limit and limit. */
void apply_turning_friction(HkAxis *axis, float limit, HkBody *a, HkBody *b)
{
    /* BEGIN ANSWER */
    float turning_speed =
        glms_vec3_dot(b->angular_velocity, axis->arm_b) - glms_vec3_dot(a->angular_velocity, axis->arm_a);
    float total = glm_clamp(axis->impulse - axis->mass * turning_speed, -limit, limit);
    float impulse = total - axis->impulse;
    axis->impulse = total;

    a->angular_velocity = glms_vec3_sub(a->angular_velocity, glms_vec3_scale(axis->spin_a, impulse));
    b->angular_velocity = glms_vec3_add(b->angular_velocity, glms_vec3_scale(axis->spin_b, impulse));
    /* STUB
    HK_TODO();
    END ANSWER */
}
