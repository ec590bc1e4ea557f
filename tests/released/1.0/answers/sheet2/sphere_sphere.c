/* Task 2.1: sphere against sphere (worksheets/sheet2).
 * Look at scene 4; check with `./hooke check 2.1`.
 *
 * If the gap between the spheres is wider than `margin`, return false. Otherwise fill in the
 * contact's normal, depth and two points, and return true. Where the centres are closer than
 * HK_TINY_DISTANCE, the normal is +y. */
#include <hooke/hooks.h>

bool collide_sphere_sphere(const HkSphere *a, const HkSphere *b, float margin, HkContact *contact)
{
    /* BEGIN ANSWER */
    vec3s a_to_b = glms_vec3_sub(b->centre, a->centre);
    float distance = glms_vec3_norm(a_to_b);
    float gap = distance - (a->radius + b->radius);
    if (gap > margin)
        return false;

    vec3s normal = distance < HK_TINY_DISTANCE ? GLMS_YUP : glms_vec3_scale(a_to_b, 1.0f / distance);
    contact->normal = normal;
    contact->depth = -gap;
    contact->point_a = glms_vec3_add(a->centre, glms_vec3_scale(normal, a->radius));
    contact->point_b = glms_vec3_sub(b->centre, glms_vec3_scale(normal, b->radius));
    return true;
    /* STUB
    HK_TODO();
    return false;
    END ANSWER */
}
