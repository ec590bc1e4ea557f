/* Short ways to write vectors and bodies for cases. */
#include "checker/cases/bodies.h"

#include <cglm/quat.h>

/* The mass (kg) and the moment of inertia (kg m^2) of a heavy body. Its inverse is above a millionth, because
 * a guard that compares with a millionth is harmless and should still pass. */
static const float HEAVY = 5e5f;

vec3s xyz(float x, float y, float z)
{
    return (vec3s){{x, y, z}};
}

vec3s moved(vec3s point, vec3s direction, float distance)
{
    return glms_vec3_muladds(direction, distance, point);
}

HkBody body_at(float mass, vec3s position)
{
    return (HkBody){.inverse_mass = mass > 0.0f ? 1.0f / mass : 0.0f,
                    .position = position,
                    .orientation = {.w = 1.0f},
                    .rotation = glms_mat3_identity()};
}

HkBody body_moving(float mass, vec3s velocity)
{
    HkBody body = body_at(mass, glms_vec3_zero());
    body.velocity = velocity;
    return body;
}

HkBody round_body(float mass, float moment, vec3s position)
{
    HkBody body = body_at(mass, position);
    for (int i = 0; i < 3 && mass > 0.0f; i++) {
        body.inertia.raw[i] = moment;
        body.inverse_inertia.raw[i][i] = 1.0f / moment;
    }
    return body;
}

mat3s rotation_of(HkQuat orientation)
{
    mat3s rotation;
    versor q = {orientation.x, orientation.y, orientation.z, orientation.w};
    glm_quat_mat3(q, rotation.raw);
    return rotation;
}

void make_fixed(HkBody *body)
{
    body->inverse_mass = 0.0f;
    body->inertia = glms_vec3_zero();
    body->inverse_inertia = glms_mat3_zero();
}

void make_heavy(HkBody *body)
{
    body->inverse_mass = 1.0f / HEAVY;
    body->inertia = glms_vec3_fill(HEAVY);
    body->inverse_inertia = glms_mat3_scale(glms_mat3_identity(), 1.0f / HEAVY);
}
