/* The short form without sine and cosine; and sheet 1's hook on a stand-in, for the spin. */
#include <hooke/hooks.h>

void integrate_spin(HkBody *body, float damping, float dt)
{
    HkBody twin = {.velocity = body->angular_velocity, .inverse_mass = body->inverse_mass};
    integrate_velocity(&twin, glms_mat3_mulv(body->inverse_inertia, body->torque), damping, dt);
    body->angular_velocity = twin.velocity;
}

void integrate_orientation(HkBody *body, float dt)
{
    vec3s spin = body->angular_velocity;
    HkQuat q = body->orientation;
    HkQuat rate = quat_multiply((HkQuat){spin.x, spin.y, spin.z, 0}, q);
    q = (HkQuat){q.x + dt / 2 * rate.x, q.y + dt / 2 * rate.y, q.z + dt / 2 * rate.z, q.w + dt / 2 * rate.w};
    float scale = 1 / sqrtf(q.w * q.w + q.z * q.z + q.y * q.y + q.x * q.x);
    body->orientation = (HkQuat){scale * q.x, scale * q.y, scale * q.z, scale * q.w};
}
