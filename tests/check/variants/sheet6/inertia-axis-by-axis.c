/* The whole sides of a box, as in books; and sums over the body's own axes, with no matrix product. */
#include <hooke/hooks.h>

vec3s sphere_inertia(float mass, float radius)
{
    return glms_vec3_fill((float)(0.4 * mass * pow(radius, 2)));
}

vec3s box_inertia(float mass, vec3s half_size)
{
    float width = 2 * half_size.x, height = 2 * half_size.y, depth = 2 * half_size.z;
    return (vec3s){{mass * (height * height + depth * depth) / 12,
                    mass * (width * width + depth * depth) / 12,
                    mass * (width * width + height * height) / 12}};
}

vec3s angular_momentum(const HkBody *body)
{
    vec3s sum = glms_vec3_zero();
    for (int i = 0; i < 3; i++) {
        vec3s axis = body->rotation.col[i];
        sum =
            glms_vec3_muladds(axis, body->inertia.raw[i] * glms_vec3_dot(axis, body->angular_velocity), sum);
    }
    return sum;
}

mat3s world_inverse_inertia(const HkBody *body)
{
    mat3s sum = glms_mat3_zero();
    for (int i = 0; i < 3; i++) {
        vec3s axis = body->rotation.col[i];
        for (int column = 0; column < 3 && body->inertia.raw[i] != 0; column++)
            sum.col[column] =
                glms_vec3_muladds(axis, axis.raw[column] / body->inertia.raw[i], sum.col[column]);
    }
    return sum;
}
