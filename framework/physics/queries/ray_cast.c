/* Casts a ray at a world. The broad phase's tree finds the bodies near the ray, and each of those is tested
 * in its own coordinates, where its shape is simplest. */
#include "physics/arguments.h"

enum {
    NO_GROUP = -1
};

static RayEntry cast_at_body(const Body *body, Ray ray)
{
    Ray local = {world_to_local(&body->state, ray.origin), into_axes(&body->state.rotation, ray.direction)};
    return shape_type(&body->shape)->cast_ray(&body->shape, local);
}

/* Of two bodies at the same distance, the one in the later slot wins, whatever their order in the tree. */
static bool is_nearer(RayEntry entry, const Body *body, RayEntry first, const Body *nearest)
{
    if (entry.distance == first.distance)
        return !nearest || body->handle.slot > nearest->handle.slot;
    return entry.distance >= 0.0f && entry.distance < first.distance;
}

static const Body *find_nearest(HkWorld *world, Ray ray, int skipped_group, RayEntry *first)
{
    hk_prepare_tree_for_queries(world);
    AabbTree *tree = &world->broad_phase.tree;
    vec3s slowness = glms_vec3_div(glms_vec3_one(), ray.direction);
    const Body *nearest = NULL;
    for (int i = 0; i < tree->nodes.count; tree->nodes_visited++) {
        const TreeNode *node = &tree->nodes.items[i];
        bool reached = ray_reaches(&node->aabb, ray.origin, slowness, first->distance);
        i = reached ? i + 1 : node->end;
        const Body *body = node->body;
        if (!reached || !body || body->sensor || body->group == skipped_group)
            continue;
        RayEntry entry = cast_at_body(body, ray);
        if (is_nearer(entry, body, *first, nearest)) {
            *first = entry;
            nearest = body;
        }
    }
    return nearest;
}

static bool cast_ray(ApiCall call, vec3s origin, vec3s direction, float max_distance, int skipped_group,
                     HkRayHit *hit)
{
    if (!call.world || !hk_check_vector(call, "origin", origin) ||
        !hk_check_direction(call, "direction", direction))
        return false;
    if (!(max_distance >= 0.0f))
        return hk_refuse(call, "max_distance is %g; it must be 0 or more.", (double)max_distance);
    if (!hit)
        return hk_refuse(call, "hit is NULL; it must point to an HkRayHit to fill in.");

    Ray ray = {origin, unit_vector(direction)};
    RayEntry first = {.distance = max_distance};
    const Body *nearest = find_nearest(call.world, ray, skipped_group, &first);
    if (!nearest)
        return false;
    *hit = (HkRayHit){.body = nearest->handle,
                      .point = add_scaled(origin, ray.direction, first.distance),
                      .normal = glms_mat3_mulv(nearest->state.rotation, first.normal),
                      .distance = first.distance};
    return true;
}

bool hk_world_ray_cast(HkWorld *world, vec3s origin, vec3s direction, float max_distance, HkRayHit *hit)
{
    return cast_ray(API_CALL(world), origin, direction, max_distance, NO_GROUP, hit);
}

bool hk_world_ray_cast_skipping(HkWorld *world, vec3s origin, vec3s direction, float max_distance, int group,
                                HkRayHit *hit)
{
    ApiCall call = API_CALL(world);
    return hk_check_group(call, "group", group) &&
           cast_ray(call, origin, direction, max_distance, group, hit);
}
