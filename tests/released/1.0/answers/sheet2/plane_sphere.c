/* Task 2.2: sphere against plane (worksheets/sheet2).
 * Look at scene 4; check with `./hooke check 2.2`.
 *
 * The plane is body a and the sphere is body b. If the gap between them is wider than `margin`,
 * return false. Otherwise fill in the contact's normal, depth and two points, and return true.
 * All that lies behind the plane is solid. */
#include <hooke/hooks.h>

bool collide_plane_sphere(const HkPlane *plane, const HkSphere *sphere, float margin, HkContact *contact)
{
    /* BEGIN ANSWER */
    float height = glms_vec3_dot(glms_vec3_sub(sphere->centre, plane->point), plane->normal);
    float gap = height - sphere->radius;
    if (gap > margin)
        return false;

    contact->normal = plane->normal;
    contact->depth = -gap;
    contact->point_a = glms_vec3_sub(sphere->centre, glms_vec3_scale(plane->normal, height));
    contact->point_b = glms_vec3_sub(sphere->centre, glms_vec3_scale(plane->normal, sphere->radius));
    return true;
    /* STUB
    HK_TODO();
    return false;
    END ANSWER */
}
