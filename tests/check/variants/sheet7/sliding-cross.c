/* Task 7.1 with two cross products in place of the projection. */
#include <hooke/hooks.h>

vec3s sliding_velocity(const HkContact *contact, const HkBody *a, const HkBody *b)
{
    vec3s u = glms_vec3_sub(b->velocity, a->velocity);
    u = glms_vec3_add(u, glms_vec3_cross(glms_vec3_sub(b->position, contact->point_b), b->angular_velocity));
    u = glms_vec3_sub(u, glms_vec3_cross(glms_vec3_sub(a->position, contact->point_a), a->angular_velocity));
    return glms_vec3_cross(contact->normal, glms_vec3_cross(u, contact->normal));
}
