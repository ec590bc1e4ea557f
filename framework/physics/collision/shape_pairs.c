/* One function for each pair of shapes, which calls the right collision hook, and the table that lists them.
 *
 * Whatever a hook must fill in starts as zeros, so that even a half-written hook gives repeatable runs. */
#include "physics/collision/shape_pairs.h"

static HkBox box_of(const HkShape *shape, const HkBody *body)
{
    return (HkBox){body->position, shape->half_size, body->rotation};
}

static int sphere_against_sphere(const HkHooks *hooks, CollisionQuery *query, HkContact *contacts)
{
    HkSphere a = {query->a->position, query->shape_a->radius};
    HkSphere b = {query->b->position, query->shape_b->radius};
    contacts[0] = (HkContact){0};
    return hooks->collide_sphere_sphere(&a, &b, query->margin, &contacts[0]) ? 1 : 0;
}

static int plane_against_sphere(const HkHooks *hooks, CollisionQuery *query, HkContact *contacts)
{
    HkPlane plane = world_plane(query->shape_a, query->a);
    HkSphere sphere = {query->b->position, query->shape_b->radius};
    contacts[0] = (HkContact){0};
    return hooks->collide_plane_sphere(&plane, &sphere, query->margin, &contacts[0]) ? 1 : 0;
}

static int box_against_sphere(const HkHooks *hooks, CollisionQuery *query, HkContact *contacts)
{
    HkBox box = box_of(query->shape_a, query->a);
    HkSphere sphere = {query->b->position, query->shape_b->radius};
    contacts[0] = (HkContact){0};
    if (!hk_box_type.contains(query->shape_a, query->a, sphere.centre))
        return hooks->collide_box_sphere(&box, &sphere, query->margin, &contacts[0]) ? 1 : 0;

    /* This hook always finds a contact. If the normal is still zero, it has not been written yet. */
    hooks->collide_box_sphere_inside(&box, &sphere, &contacts[0]);
    return is_zero(contacts[0].normal) ? 0 : 1;
}

static int plane_against_box(const HkHooks *hooks, CollisionQuery *query, HkContact *contacts)
{
    HkPlane plane = world_plane(query->shape_a, query->a);
    HkBox box = box_of(query->shape_b, query->b);
    HkManifold found = {0};
    hooks->collide_plane_box(&plane, &box, query->margin, &found);
    return hk_reduce_manifold(&found, contacts);
}

static int box_against_box(const HkHooks *hooks, CollisionQuery *query, HkContact *contacts)
{
    HkBox a = box_of(query->shape_a, query->a);
    HkBox b = box_of(query->shape_b, query->b);
    HkManifold found; /* no hook sees it, so it need not start as zeros */
    hk_collide_boxes(hooks, &a, &b, query, &found);
    return hk_reduce_manifold(&found, contacts);
}

static int capsule_against_sphere(const HkHooks *hooks, CollisionQuery *query, HkContact *contacts)
{
    (void)hooks;
    HkCapsule capsule = world_capsule(query->shape_a, query->a);
    HkSphere sphere = {query->b->position, query->shape_b->radius};
    contacts[0] = (HkContact){0};
    return query->convex_hooks->collide_capsule_sphere(&capsule, &sphere, query->margin, &contacts[0]) ? 1
                                                                                                       : 0;
}

static int plane_against_capsule(const HkHooks *hooks, CollisionQuery *query, HkContact *contacts)
{
    (void)hooks;
    HkPlane plane = world_plane(query->shape_a, query->a);
    HkCapsule capsule = world_capsule(query->shape_b, query->b);
    HkManifold found = {0};
    query->convex_hooks->collide_plane_capsule(&plane, &capsule, query->margin, &found);
    return hk_reduce_manifold(&found, contacts);
}

const ShapePair hk_shape_pairs[SHAPE_KIND_COUNT][SHAPE_KIND_COUNT] = {
    [HK_SPHERE][HK_SPHERE] = {sphere_against_sphere, FEATURE_COLLISIONS, .constant_normal = false},
    [HK_PLANE][HK_SPHERE] = {plane_against_sphere, FEATURE_COLLISIONS, .constant_normal = true},
    [HK_BOX][HK_SPHERE] = {box_against_sphere, FEATURE_BOXES, .constant_normal = false},
    [HK_PLANE][HK_BOX] = {plane_against_box, FEATURE_BOXES, .constant_normal = true},
    [HK_BOX][HK_BOX] = {box_against_box, FEATURE_BOX_BOX, .constant_normal = false},

    [HK_CAPSULE][HK_SPHERE] = {capsule_against_sphere, FEATURE_CONVEX, .constant_normal = false},
    [HK_PLANE][HK_CAPSULE] = {plane_against_capsule, FEATURE_CONVEX, .constant_normal = true},
    [HK_CAPSULE][HK_CAPSULE] = {hk_collide_capsules, FEATURE_CONVEX, .constant_normal = false},
    [HK_BOX][HK_CAPSULE] = {hk_collide_convex, FEATURE_CONVEX, .constant_normal = false},

    [HK_PLANE][HK_HULL] = {hk_collide_plane_hull, FEATURE_CONVEX, .constant_normal = true},
    [HK_HULL][HK_SPHERE] = {hk_collide_convex, FEATURE_CONVEX, .constant_normal = false},
    [HK_HULL][HK_CAPSULE] = {hk_collide_convex, FEATURE_CONVEX, .constant_normal = false},
    [HK_BOX][HK_HULL] = {hk_collide_convex, FEATURE_CONVEX, .constant_normal = false},
    [HK_HULL][HK_HULL] = {hk_collide_convex, FEATURE_CONVEX, .constant_normal = false},

    [HK_PLANE][HK_COMPOUND] = {hk_collide_by_pieces, FEATURE_CONVEX, .constant_normal = true},
    [HK_COMPOUND][HK_SPHERE] = {hk_collide_by_pieces, FEATURE_CONVEX, .constant_normal = false},
    [HK_COMPOUND][HK_BOX] = {hk_collide_by_pieces, FEATURE_CONVEX, .constant_normal = false},
    [HK_COMPOUND][HK_CAPSULE] = {hk_collide_by_pieces, FEATURE_CONVEX, .constant_normal = false},
    [HK_COMPOUND][HK_HULL] = {hk_collide_by_pieces, FEATURE_CONVEX, .constant_normal = false},
    [HK_COMPOUND][HK_COMPOUND] = {hk_collide_by_pieces, FEATURE_CONVEX, .constant_normal = false},
    [HK_MESH][HK_SPHERE] = {hk_collide_by_pieces, FEATURE_CONVEX, .constant_normal = false},
    [HK_MESH][HK_BOX] = {hk_collide_by_pieces, FEATURE_CONVEX, .constant_normal = false},
    [HK_MESH][HK_CAPSULE] = {hk_collide_by_pieces, FEATURE_CONVEX, .constant_normal = false},
    [HK_MESH][HK_HULL] = {hk_collide_by_pieces, FEATURE_CONVEX, .constant_normal = false},
    [HK_MESH][HK_COMPOUND] = {hk_collide_by_pieces, FEATURE_CONVEX, .constant_normal = false},
};
