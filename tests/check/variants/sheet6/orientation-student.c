/* Task 6.3 as solved from the worksheet alone. */
#include <hooke/hooks.h>

void integrate_spin(HkBody *body, float damping, float dt)
{
    if (body->inverse_mass == 0) {
        return;
    }
    body->angular_velocity =
        glms_vec3_add(glms_vec3_scale(body->angular_velocity, powf(damping, dt)),
                      glms_vec3_scale(glms_mat3_mulv(body->inverse_inertia, body->torque), dt));
}

void integrate_orientation(HkBody *body, float dt)
{
    float speed = glms_vec3_norm(body->angular_velocity);
    if (speed == 0) {
        return;
    }
    HkQuat turn;
    quat_set_rotation(&turn, glms_vec3_divs(body->angular_velocity, speed), speed * dt);
    HkQuat q = quat_multiply(turn, body->orientation);
    float l = sqrtf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w);
    q.x /= l;
    q.y /= l;
    q.z /= l;
    q.w /= l;
    body->orientation = q;
}
