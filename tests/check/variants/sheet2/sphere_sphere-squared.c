/* Compares squares, sets the whole contact at once, and finds b's point from a's. */
#include <hooke/hooks.h>

bool collide_sphere_sphere(const HkSphere *a, const HkSphere *b, float margin, HkContact *contact)
{
    float reach = a->radius + b->radius + margin;
    float square = glms_vec3_distance2(a->centre, b->centre);
    *contact = (HkContact){.normal = {{0, 1, 0}}, .depth = a->radius + b->radius - sqrtf(square)};
    if (square >= HK_TINY_DISTANCE * HK_TINY_DISTANCE)
        contact->normal = glms_vec3_normalize(glms_vec3_sub(b->centre, a->centre));
    contact->point_a = glms_vec3_muladds(contact->normal, a->radius, a->centre);
    contact->point_b = glms_vec3_muladds(contact->normal, -contact->depth, contact->point_a);
    return square < reach * reach;
}
