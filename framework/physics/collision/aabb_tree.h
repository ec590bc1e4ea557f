/* A tree of AABBs, also called a bounding volume hierarchy. It finds the bodies in a region or along a ray
 * without testing all of them, however much their sizes differ.
 *
 * Each leaf holds one body, and every other node encloses its two children. The nodes are stored depth first,
 * so a node's subtree follows it directly. A search simply runs through the array, and skips each subtree
 * that it misses. */
#ifndef PHYSICS_COLLISION_AABB_TREE_H
#define PHYSICS_COLLISION_AABB_TREE_H

#include "physics/bodies/body.h"

typedef struct TreeNode {
    Aabb aabb;
    int end;     /* the first node after its subtree */
    int parent;  /* -1 for a root */
    int sibling; /* its parent's other child */
    Body *body;  /* NULL unless it is a leaf */
} TreeNode;

typedef struct AabbTree {
    /* A new body is added at the end as a root of its own, and is sorted in when the tree is next rebuilt. */
    ARRAY(TreeNode) nodes;
    ARRAY(TreeNode) unsorted; /* the leaves, while the tree is being rebuilt */
    long long nodes_visited;  /* by searches since it was last rebuilt */
} AabbTree;

/* Gives the body's leaf a new AABB, or adds a leaf for it. Returns false if memory has run out. */
bool hk_tree_place(AabbTree *tree, Body *body, Aabb aabb);
void hk_tree_remove(AabbTree *tree, Body *body);
/* Call this before a search, and add the number of nodes that the search visited to `nodes_visited`. */
void hk_tree_rebuild_if_due(AabbTree *tree);

#endif
