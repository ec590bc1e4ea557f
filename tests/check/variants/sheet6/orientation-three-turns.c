/* Three small turns, about x, y and z, which is right to first order; the result has the other sign. */
#include <hooke/hooks.h>

void integrate_spin(HkBody *body, float damping, float dt)
{
    if (body->inverse_mass <= 0)
        return;
    vec3s gained = glms_mat3_mulv(body->inverse_inertia, glms_vec3_scale(body->torque, dt));
    body->angular_velocity =
        glms_vec3_muladds(body->angular_velocity, (float)pow((double)damping, (double)dt), gained);
}

void integrate_orientation(HkBody *body, float dt)
{
    HkQuat q = body->orientation;
    for (int i = 0; i < 3; i++) {
        HkQuat turn;
        quat_set_rotation(&turn, glms_mat3_identity().col[i], body->angular_velocity.raw[i] * dt);
        q = quat_multiply(turn, q);
    }
    float length = -hypotf(hypotf(q.x, q.y), hypotf(q.z, q.w));
    body->orientation = (HkQuat){q.x / length, q.y / length, q.z / length, q.w / length};
}
