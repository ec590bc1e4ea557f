/* Builds a model's bounding volume hierarchy, and casts rays through it. */
#include "physics/shapes/models/model.h"

enum {
    /* Deeper than this, leaves are halved wherever they lie, so that no mesh can exhaust the stack. */
    MAX_UNEVEN_DEPTH = 48
};

/* Moves the leaves that lie mostly in the lower half of `bounds`, along its longest side, to the front.
 * Returns how many those are. */
static int split(BvhNode *leaves, int count, const Aabb *bounds)
{
    int axis = largest_axis(glms_vec3_sub(bounds->high, bounds->low));
    float middle = aabb_centre(bounds).raw[axis];
    int lower = 0;
    for (int i = 0; i < count; i++) {
        BvhNode leaf = leaves[i];
        if (aabb_centre(&leaf.aabb).raw[axis] < middle) {
            leaves[i] = leaves[lower];
            leaves[lower++] = leaf;
        }
    }
    return lower;
}

static void add_subtree(Bvh *bvh, BvhNode *leaves, int count, int depth)
{
    BvhNode *node = &bvh->nodes[bvh->count++];
    *node = (BvhNode){.aabb = EMPTY_AABB, .item = count == 1 ? leaves->item : -1};
    for (int i = 0; i < count; i++)
        node->aabb = aabb_union(&node->aabb, &leaves[i].aabb);
    if (count > 1) {
        int lower = split(leaves, count, &node->aabb);
        if (lower == 0 || lower == count || depth > MAX_UNEVEN_DEPTH)
            lower = count / 2;
        add_subtree(bvh, leaves, lower, depth + 1);
        add_subtree(bvh, leaves + lower, count - lower, depth + 1);
    }
    node->end = bvh->count;
}

void hk_build_bvh(Bvh *bvh, BvhNode *leaves, int count)
{
    bvh->count = 0;
    add_subtree(bvh, leaves, count, 0);
}

RayEntry hk_cast_through_bvh(const HkModel *model, Ray ray, ItemCaster *cast)
{
    vec3s slowness = glms_vec3_div(glms_vec3_one(), ray.direction);
    /* Without some room for rounding, a ray could slip between the AABBs of two triangles. */
    float room = ROUNDING_FRACTION * (model->outer_radius + glms_vec3_norm_inf(ray.origin));
    RayEntry first = {.distance = INFINITY};
    for (int i = 0; i < model->bvh.count;) {
        const BvhNode *node = &model->bvh.nodes[i];
        Aabb roomy = aabb_enlarged(node->aabb, room);
        bool reached = ray_reaches(&roomy, ray.origin, slowness, first.distance);
        i = reached ? i + 1 : node->end;
        RayEntry entry = reached && node->item >= 0 ? cast(model, node->item, ray) : RAY_MISS;
        if (entry.distance >= 0.0f && entry.distance < first.distance)
            first = entry;
    }
    return isinf(first.distance) ? RAY_MISS : first;
}
