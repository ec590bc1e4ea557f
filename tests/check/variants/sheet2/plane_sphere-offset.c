/* Describes the plane by its offset from the origin, and starts from the sphere's lowest point. */
#include <hooke/hooks.h>

bool collide_plane_sphere(const HkPlane *plane, const HkSphere *sphere, float margin, HkContact *contact)
{
    vec3s lowest = glms_vec3_muladds(plane->normal, -sphere->radius, sphere->centre);
    float depth = glms_vec3_dot(plane->point, plane->normal) - glms_vec3_dot(lowest, plane->normal);
    if (depth < -margin)
        return false;
    *contact = (HkContact){plane->normal, glms_vec3_muladds(plane->normal, depth, lowest), lowest, depth, 0};
    return true;
}
