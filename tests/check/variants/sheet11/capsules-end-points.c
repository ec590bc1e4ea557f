/* Task 11.2 on segments between end points, by the normal equations, and without any earlier hook. */
#include <hooke/sheet11/hooks.h>

static vec3s end_of(const HkCapsule *capsule, float side)
{
    return glms_vec3_muladds(capsule->axis.direction, side * capsule->axis.half_length, capsule->axis.centre);
}

static vec3s nearest(const HkCapsule *capsule, vec3s point)
{
    vec3s from = end_of(capsule, -1), span = glms_vec3_sub(end_of(capsule, 1), from);
    float squared = glms_vec3_norm2(span);
    float t = squared > 0 ? glm_clamp_zo(glms_vec3_dot(glms_vec3_sub(point, from), span) / squared) : 0;
    return glms_vec3_muladds(span, t, from);
}

static bool touch(vec3s a, float radius_a, vec3s b, float radius_b, float margin, HkContact *contact)
{
    float distance = glms_vec3_distance(a, b);
    contact->normal = distance < HK_TINY_DISTANCE ? GLMS_YUP : glms_vec3_normalize(glms_vec3_sub(b, a));
    contact->depth = radius_a + radius_b - distance;
    contact->point_a = glms_vec3_muladds(contact->normal, radius_a, a);
    contact->point_b = glms_vec3_muladds(contact->normal, -radius_b, b);
    return contact->depth > -margin;
}

bool collide_capsule_sphere(const HkCapsule *capsule, const HkSphere *sphere, float margin,
                            HkContact *contact)
{
    return touch(nearest(capsule, sphere->centre), capsule->radius, sphere->centre, sphere->radius, margin,
                 contact);
}

void collide_plane_capsule(const HkPlane *plane, const HkCapsule *capsule, float margin, HkManifold *manifold)
{
    int count = 0;
    for (int i = 0; i < 2; i++) {
        vec3s lowest = glms_vec3_muladds(plane->normal, -capsule->radius, end_of(capsule, i == 0 ? 1 : -1));
        float depth = glms_vec3_dot(glms_vec3_sub(plane->point, lowest), plane->normal);
        manifold->contacts[count] =
            (HkContact){plane->normal, glms_vec3_muladds(plane->normal, depth, lowest), lowest, depth, 0};
        if (depth + margin >= 0)
            count++;
    }
    manifold->count = count;
}

bool collide_capsule_capsule(const HkCapsule *a, const HkCapsule *b, float margin, HkContact *contact)
{
    vec3s r = glms_vec3_sub(b->axis.centre, a->axis.centre);
    float cosine = glms_vec3_dot(a->axis.direction, b->axis.direction);
    float t = -a->axis.half_length;
    if (1 - cosine * cosine > HK_PARALLEL_SINE * HK_PARALLEL_SINE)
        t = (glms_vec3_dot(r, a->axis.direction) - cosine * glms_vec3_dot(r, b->axis.direction)) /
            (1 - cosine * cosine);
    t = glm_clamp(t, -a->axis.half_length, a->axis.half_length);
    vec3s on_b = nearest(b, glms_vec3_muladds(a->axis.direction, t, a->axis.centre));
    return touch(nearest(a, on_b), a->radius, on_b, b->radius, margin, contact);
}
