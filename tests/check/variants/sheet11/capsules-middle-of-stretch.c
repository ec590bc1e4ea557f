/* Task 11.2 with both points from task 5.4. Parallel capsules touch in the middle of their shared stretch. */
#include <hooke/sheet11/hooks.h>

static HkSphere ball(const HkCapsule *c, float t)
{
    t = fmaxf(-c->axis.half_length, fminf(t, c->axis.half_length));
    return (HkSphere){glms_vec3_muladds(c->axis.direction, t, c->axis.centre), c->radius};
}

static float shadow(const HkCapsule *c, vec3s point)
{
    return glms_vec3_dot(glms_vec3_sub(point, c->axis.centre), c->axis.direction);
}

bool collide_capsule_sphere(const HkCapsule *capsule, const HkSphere *sphere, float margin,
                            HkContact *contact)
{
    HkSphere own = ball(capsule, shadow(capsule, sphere->centre));
    return collide_sphere_sphere(&own, sphere, margin, contact);
}

void collide_plane_capsule(const HkPlane *plane, const HkCapsule *capsule, float margin, HkManifold *manifold)
{
    HkSphere top = ball(capsule, INFINITY), bottom = ball(capsule, -INFINITY);
    manifold->count = collide_plane_sphere(plane, &top, margin, &manifold->contacts[0]);
    manifold->count += collide_plane_sphere(plane, &bottom, margin, &manifold->contacts[manifold->count]);
}

bool collide_capsule_capsule(const HkCapsule *a, const HkCapsule *b, float margin, HkContact *contact)
{
    HkSphere of_a, of_b;
    if (glms_vec3_norm(glms_vec3_cross(a->axis.direction, b->axis.direction)) < HK_PARALLEL_SINE) {
        float middle = shadow(a, b->axis.centre);
        float from = fmaxf(middle - b->axis.half_length, -a->axis.half_length);
        float to = fminf(middle + b->axis.half_length, a->axis.half_length);
        of_a = ball(a, (from + to) / 2);
        of_b = ball(b, shadow(b, of_a.centre));
    } else {
        closest_points_of_edges(&a->axis, &b->axis, contact);
        of_a = (HkSphere){contact->point_a, a->radius};
        of_b = (HkSphere){contact->point_b, b->radius};
    }
    return collide_sphere_sphere(&of_a, &of_b, margin, contact);
}
