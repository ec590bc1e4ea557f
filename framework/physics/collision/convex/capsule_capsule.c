/* Capsule against capsule. The hook finds one contact, but two capsules that lie along each other need two,
 * or they would rock. Those are at the ends of the stretch along which they lie side by side. */
#include "physics/collision/shape_pairs.h"

/* Tests the sphere of b that lies beside one end of a's axis, or b's own end if b is shorter. */
static bool touch_at_end(const CollisionQuery *query, const HkCapsule *a, const HkCapsule *b, float side,
                         HkContact *contact)
{
    float cosine = glms_vec3_dot(a->axis.direction, b->axis.direction);
    float to_end =
        side * a->axis.half_length - distance_along(a->axis.centre, b->axis.centre, a->axis.direction);
    float along_b = glm_clamp(to_end / cosine, -b->axis.half_length, b->axis.half_length);
    HkSphere sphere = {add_scaled(b->axis.centre, b->axis.direction, along_b), b->radius};
    *contact = (HkContact){0};
    return query->convex_hooks->collide_capsule_sphere(a, &sphere, query->margin, contact);
}

int hk_collide_capsules(const HkHooks *hooks, CollisionQuery *query, HkContact *contacts)
{
    (void)hooks;
    HkCapsule a = world_capsule(query->shape_a, query->a);
    HkCapsule b = world_capsule(query->shape_b, query->b);
    contacts[0] = (HkContact){0};
    if (!query->convex_hooks->collide_capsule_capsule(&a, &b, query->margin, &contacts[0]))
        return 0;
    if (glms_vec3_norm2(glms_vec3_cross(a.axis.direction, b.axis.direction)) > FLAT_ANGLE * FLAT_ANGLE)
        return 1;

    HkContact found[3] = {contacts[0]};
    int count = 1;
    for (int side = -1; side <= 1; side += 2)
        count += touch_at_end(query, &a, &b, (float)side, &found[count]);
    return hk_choose_points(found, count, query->scale, contacts);
}
