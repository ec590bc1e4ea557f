/* Task 2.3: pushing bodies apart (worksheets/sheet2).
 * Look at scene 4; check with `./hooke check 2.3`.
 *
 * Move two overlapping bodies along the normal until they just touch, and leave their common
 * centre of mass where it is. Nothing changes if they do not overlap, or if both are fixed. */
#include <hooke/hooks.h>

void resolve_interpenetration(const HkContact *contact, HkBody *a, HkBody *b)
{
    /* BEGIN ANSWER */
    float total_inverse_mass = a->inverse_mass + b->inverse_mass;
    if (contact->depth <= 0.0f || total_inverse_mass == 0.0f)
        return;

    /* The lighter body gives way more. */
    float share_a = a->inverse_mass / total_inverse_mass;
    float share_b = b->inverse_mass / total_inverse_mass;
    vec3s separation = glms_vec3_scale(contact->normal, contact->depth);
    a->position = glms_vec3_sub(a->position, glms_vec3_scale(separation, share_a));
    b->position = glms_vec3_add(b->position, glms_vec3_scale(separation, share_b));
    /* STUB
    HK_TODO();
    END ANSWER */
}
