/* Task 11.2: capsules (worksheets/sheet11).
 * Look at scene 131; check with `./hooke check 11.2`.
 *
 * A capsule is what a sphere sweeps out as it slides along the capsule's axis. So each of these tests comes
 * down to one from sheet 2, once you know where on the axis to put the sphere. The first shape is body a. */
#include <hooke/sheet11/hooks.h>

/* The capsule's sphere, so many metres along the axis from its midpoint. */
static HkSphere sphere_at(const HkCapsule *capsule, float along)
{
    vec3s centre = glms_vec3_add(capsule->axis.centre, glms_vec3_scale(capsule->axis.direction, along));
    return (HkSphere){centre, capsule->radius};
}

/* The one of its spheres that is nearest to a point. */
static HkSphere sphere_nearest_to(const HkCapsule *capsule, vec3s point)
{
    float along = glms_vec3_dot(glms_vec3_sub(point, capsule->axis.centre), capsule->axis.direction);
    return sphere_at(capsule, glm_clamp(along, -capsule->axis.half_length, capsule->axis.half_length));
}

/* If the gap is wider than `margin`, return false. Otherwise fill in the contact, and return true. */
bool collide_capsule_sphere(const HkCapsule *capsule, const HkSphere *sphere, float margin,
                            HkContact *contact)
{
    HkSphere nearest = sphere_nearest_to(capsule, sphere->centre);
    return collide_sphere_sphere(&nearest, sphere, margin, contact);
}

/* Set the manifold to one contact for each end of the capsule that is within `margin` of the plane. */
void collide_plane_capsule(const HkPlane *plane, const HkCapsule *capsule, float margin, HkManifold *manifold)
{
    manifold->count = 0;
    for (int side = -1; side <= 1; side += 2) {
        HkSphere end = sphere_at(capsule, (float)side * capsule->axis.half_length);
        if (collide_plane_sphere(plane, &end, margin, &manifold->contacts[manifold->count]))
            manifold->count++;
    }
}

/* The same as the first, for two capsules. Mind that their axes may be parallel. */
bool collide_capsule_capsule(const HkCapsule *a, const HkCapsule *b, float margin, HkContact *contact)
{
    /* Task 5.4 finds where on a the axes are nearest, unless they are parallel. Then the middle of a will do:
     * if b does not reach that far, its nearer end is the best that b has. */
    vec3s on_a = a->axis.centre;
    float sine = glms_vec3_norm(glms_vec3_cross(a->axis.direction, b->axis.direction));
    if (sine >= HK_PARALLEL_SINE) {
        HkContact crossing;
        closest_points_of_edges(&a->axis, &b->axis, &crossing);
        on_a = crossing.point_a;
    }
    HkSphere nearest_of_b = sphere_nearest_to(b, on_a);
    return collide_capsule_sphere(a, &nearest_of_b, margin, contact);
}
