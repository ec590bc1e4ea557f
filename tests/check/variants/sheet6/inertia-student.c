/* Task 6.1 as solved from the worksheet alone. */
#include <hooke/hooks.h>

vec3s sphere_inertia(float mass, float radius)
{
    float i = 0.4f * mass * radius * radius;
    return (vec3s){{i, i, i}};
}

vec3s box_inertia(float mass, vec3s half_size)
{
    float x = powf(half_size.x, 2), y = powf(half_size.y, 2), z = powf(half_size.z, 2);
    return glms_vec3_scale((vec3s){{y + z, x + z, x + y}}, mass / 3);
}

static mat3s in_world(mat3s r, vec3s diagonal)
{
    mat3s d = glms_mat3_zero();
    for (int i = 0; i < 3; i++) {
        d.raw[i][i] = diagonal.raw[i];
    }
    return glms_mat3_mul(glms_mat3_mul(r, d), glms_mat3_transpose(r));
}

vec3s angular_momentum(const HkBody *body)
{
    return glms_mat3_mulv(in_world(body->rotation, body->inertia), body->angular_velocity);
}

mat3s world_inverse_inertia(const HkBody *body)
{
    vec3s inverse = glms_vec3_zero();
    for (int i = 0; i < 3; i++) {
        if (body->inertia.raw[i] != 0) {
            inverse.raw[i] = 1 / body->inertia.raw[i];
        }
    }
    return in_world(body->rotation, inverse);
}
