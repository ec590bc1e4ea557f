/* Leaves a fixed body alone altogether, calls sheet 1, and finds the spin in the body's own axes. */
#include <hooke/hooks.h>

void apply_force_at(HkBody *body, vec3s force, vec3s offset)
{
    if (body->inverse_mass == 0)
        return;
    apply_force(body, force);
    body->torque = glms_vec3_sub(body->torque, glms_vec3_cross(force, offset));
}

void apply_impulse_at(HkBody *body, vec3s impulse, vec3s offset)
{
    if (body->inverse_mass == 0)
        return;
    body->velocity = glms_vec3_add(body->velocity, glms_vec3_divs(impulse, 1 / body->inverse_mass));
    vec3s own = glms_mat3_mulv(glms_mat3_transpose(body->rotation), glms_vec3_cross(offset, impulse));
    vec3s spin = glms_mat3_mulv(body->rotation, glms_vec3_div(own, body->inertia));
    body->angular_velocity = glms_vec3_add(body->angular_velocity, spin);
}
