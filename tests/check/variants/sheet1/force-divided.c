/* Divides by the mass. */
#include <hooke/hooks.h>

void apply_force(HkBody *body, vec3s force)
{
    if (body->inverse_mass == 0)
        return;
    body->acceleration = glms_vec3_add(glms_vec3_divs(force, 1 / body->inverse_mass), body->acceleration);
}
