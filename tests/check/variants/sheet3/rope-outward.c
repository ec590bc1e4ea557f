/* The outward normal with a negative depth; taut from the length on; a contact that is always written. */
#include <hooke/hooks.h>

bool rope_update_collision(const HkRope *rope, const HkBody *a, const HkBody *b, HkContact *contact)
{
    vec3s apart = glms_vec3_sub(b->position, a->position);
    double distance = sqrt((double)apart.x * apart.x + (double)apart.y * apart.y + (double)apart.z * apart.z);
    *contact = (HkContact){.normal = glms_vec3_divs(apart, (float)distance),
                           .point_a = a->position,
                           .point_b = b->position,
                           .depth = (float)(rope->length - distance)};
    return distance >= rope->length;
}
