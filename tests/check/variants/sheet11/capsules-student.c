/* Task 11.2 with both ends written out, and with a way of its own for parallel axes. */
#include <hooke/sheet11/hooks.h>

static HkSphere ball_at(const HkCapsule *capsule, float t)
{
    HkSphere ball;
    ball.centre = glms_vec3_add(capsule->axis.centre, glms_vec3_scale(capsule->axis.direction, t));
    ball.radius = capsule->radius;
    return ball;
}

bool collide_capsule_sphere(const HkCapsule *capsule, const HkSphere *sphere, float margin,
                            HkContact *contact)
{
    float h = capsule->axis.half_length;
    float t = glms_vec3_dot(glms_vec3_sub(sphere->centre, capsule->axis.centre), capsule->axis.direction);
    t = glm_clamp(t, -h, h);
    HkSphere ball = ball_at(capsule, t);
    return collide_sphere_sphere(&ball, sphere, margin, contact);
}

void collide_plane_capsule(const HkPlane *plane, const HkCapsule *capsule, float margin, HkManifold *manifold)
{
    HkSphere one = ball_at(capsule, capsule->axis.half_length);
    HkSphere two = ball_at(capsule, -capsule->axis.half_length);
    manifold->count = 0;
    HkContact c;
    if (collide_plane_sphere(plane, &one, margin, &c)) {
        manifold->contacts[manifold->count] = c;
        manifold->count++;
    }
    if (collide_plane_sphere(plane, &two, margin, &c)) {
        manifold->contacts[manifold->count] = c;
        manifold->count++;
    }
}

bool collide_capsule_capsule(const HkCapsule *a, const HkCapsule *b, float margin, HkContact *contact)
{
    vec3s cross = glms_vec3_cross(a->axis.direction, b->axis.direction);
    if (glms_vec3_norm(cross) < HK_PARALLEL_SINE) {
        float t = glms_vec3_dot(glms_vec3_sub(a->axis.centre, b->axis.centre), b->axis.direction);
        t = glm_clamp(t, -b->axis.half_length, b->axis.half_length);
        HkSphere ball = ball_at(b, t);
        return collide_capsule_sphere(a, &ball, margin, contact);
    }
    HkContact spare;
    closest_points_of_edges(&a->axis, &b->axis, &spare);
    HkSphere sa = {spare.point_a, a->radius};
    HkSphere sb = {spare.point_b, b->radius};
    return collide_sphere_sphere(&sa, &sb, margin, contact);
}
