/* Moves b by its share, and a by what is left of the depth. */
#include <hooke/hooks.h>

void resolve_interpenetration(const HkContact *contact, HkBody *a, HkBody *b)
{
    if (contact->depth > 0 && (a->inverse_mass > 0 || b->inverse_mass > 0)) {
        float way_of_b = contact->depth * b->inverse_mass / (a->inverse_mass + b->inverse_mass);
        b->position = glms_vec3_muladds(contact->normal, way_of_b, b->position);
        a->position = glms_vec3_muladds(contact->normal, way_of_b - contact->depth, a->position);
    }
}
