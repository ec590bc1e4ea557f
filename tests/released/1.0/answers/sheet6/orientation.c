/* Task 6.3: turning a body (worksheets/sheet6).
 * Look at scenes 16, 14 and 15; check with `./hooke check 6.3`.
 *
 * Sheet 1 once more, for rotation: torque changes the spin, and spin changes the orientation. */
#include <hooke/hooks.h>

/* Damp the spin, then let the torque act for dt seconds. A fixed body keeps its spin. */
void integrate_spin(HkBody *body, float damping, float dt)
{
    /* BEGIN ANSWER */
    if (body->inverse_mass == 0.0f)
        return;

    vec3s angular_acceleration = glms_mat3_mulv(body->inverse_inertia, body->torque);
    vec3s kept = glms_vec3_scale(body->angular_velocity, powf(damping, dt));
    vec3s gained = glms_vec3_scale(angular_acceleration, dt);
    body->angular_velocity = glms_vec3_add(kept, gained);
    /* STUB
    HK_TODO();
    END ANSWER */
}

/* Turn the orientation by the spin for dt seconds, and leave it with length 1. */
void integrate_orientation(HkBody *body, float dt)
{
    /* BEGIN ANSWER */
    float turning_speed = glms_vec3_norm(body->angular_velocity);
    if (turning_speed == 0.0f)
        return;

    HkQuat turn;
    vec3s axis = glms_vec3_scale(body->angular_velocity, 1.0f / turning_speed);
    quat_set_rotation(&turn, axis, turning_speed * dt);

    /* The spin is in world axes, so its turn comes after the old orientation: on the left. */
    HkQuat q = quat_multiply(turn, body->orientation);

    /* Over thousands of steps, rounding would otherwise change the length. */
    float length = sqrtf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    body->orientation = (HkQuat){q.x / length, q.y / length, q.z / length, q.w / length};
    /* STUB
    HK_TODO();
    END ANSWER */
}
