/* A bounding volume hierarchy (BVH) over the triangles of a mesh or the parts of a compound.
 *
 * It is laid out like the broad phase's tree in collision/aabb_tree.h: each node's subtree follows it in the
 * array, so a search runs straight through and skips each subtree that it misses. But these items never move,
 * so this tree is built only once. */
#ifndef PHYSICS_SHAPES_MODELS_BVH_H
#define PHYSICS_SHAPES_MODELS_BVH_H

#include "physics/shapes/shape.h"

typedef struct BvhNode {
    Aabb aabb; /* in the model's coordinates */
    int end;   /* the first node after its subtree */
    int item;  /* the index of its triangle or part; -1 unless it is a leaf */
} BvhNode;

typedef struct Bvh {
    BvhNode *nodes;
    int count;
} Bvh;

/* Builds the tree over `count` leaves, which it reorders. bvh->nodes must have room for twice as many. */
void hk_build_bvh(Bvh *bvh, BvhNode *leaves, int count);

/* Finds the next item whose AABB overlaps the region. Start with a cursor of 0:
 *     for (int cursor = 0, item; bvh_next_overlap(bvh, &region, &cursor, &item);) ... */
static inline bool bvh_next_overlap(const Bvh *bvh, const Aabb *region, int *cursor, int *item)
{
    for (int i = *cursor; i < bvh->count;) {
        const BvhNode *node = &bvh->nodes[i];
        bool overlaps = aabbs_overlap(&node->aabb, region);
        i = overlaps ? i + 1 : node->end;
        if (overlaps && node->item >= 0) {
            *cursor = i;
            *item = node->item;
            return true;
        }
    }
    return false;
}

/* Where a ray enters one item of a model. */
typedef RayEntry ItemCaster(const HkModel *model, int item, Ray ray);
/* Returns the first entry into any of the model's items. */
RayEntry hk_cast_through_bvh(const HkModel *model, Ray ray, ItemCaster *cast);

#endif
