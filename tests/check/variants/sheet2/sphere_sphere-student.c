/* Task 2.1 as solved from the worksheet alone. */
#include <hooke/hooks.h>

bool collide_sphere_sphere(const HkSphere *a, const HkSphere *b, float margin, HkContact *contact)
{
    float x = b->centre.x - a->centre.x;
    float y = b->centre.y - a->centre.y;
    float z = b->centre.z - a->centre.z;
    float l = sqrtf(x * x + y * y + z * z);
    vec3s n = {{x / l, y / l, z / l}};
    if (l < HK_TINY_DISTANCE) {
        n = (vec3s){{0.0f, 1.0f, 0.0f}};
    }
    contact->normal = n;
    contact->depth = a->radius + b->radius - l;
    contact->point_a = glms_vec3_add(a->centre, glms_vec3_scale(n, a->radius));
    contact->point_b = glms_vec3_sub(b->centre, glms_vec3_scale(n, b->radius));
    if (-contact->depth > margin) {
        return false;
    }
    return true;
}
