/* Keeps the tree of AABBs up to date.
 *
 * When a leaf changes, the nodes above it are refitted, but nothing changes its place. The tree stays
 * correct, but its searches get slower as the bodies mix. So it is built afresh from time to time. */
#include "physics/collision/aabb_tree.h"

enum {
    /* The tree is rebuilt once searches have visited this many nodes for each node that it has. Rebuilding
     * then takes a small, fixed part of the time that is spent on searching. */
    VISITS_PER_REBUILD = 100,
    /* Deeper than this, leaves are halved wherever they lie, so that no scene can exhaust the stack. */
    MAX_UNEVEN_DEPTH = 40
};

static void set_leaf(AabbTree *tree, int leaf, Aabb aabb)
{
    TreeNode *nodes = tree->nodes.items;
    int index = leaf;
    for (; nodes[index].parent >= 0; index = nodes[index].parent) {
        nodes[index].aabb = aabb;
        aabb = aabb_union(&aabb, &nodes[nodes[index].sibling].aabb);
    }
    nodes[index].aabb = aabb;
}

static void append_leaf(AabbTree *tree, Body *body, Aabb aabb, int parent)
{
    int index = tree->nodes.count++;
    tree->nodes.items[index] = (TreeNode){.aabb = aabb, .end = index + 1, .parent = parent, .body = body};
    body->proxy.leaf = index;
}

bool hk_tree_place(AabbTree *tree, Body *body, Aabb aabb)
{
    /* A leaf without bounds would make all the nodes above it endless, so it must be a root. */
    if (body->proxy.leaf >= 0 && tree->nodes.items[body->proxy.leaf].parent >= 0 && !aabb_is_finite(&aabb))
        hk_tree_remove(tree, body);

    if (body->proxy.leaf >= 0)
        set_leaf(tree, body->proxy.leaf, aabb);
    else if (ARRAY_RESERVE(tree->nodes, tree->nodes.count + 1))
        append_leaf(tree, body, aabb, -1);
    return body->proxy.leaf >= 0;
}

void hk_tree_remove(AabbTree *tree, Body *body)
{
    if (body->proxy.leaf < 0)
        return;
    set_leaf(tree, body->proxy.leaf, EMPTY_AABB);
    tree->nodes.items[body->proxy.leaf].body = NULL;
    body->proxy.leaf = -1;
}

/* Cuts the leaves' centres in half across the longest side of their bounds, and moves the lower ones to the
 * front. Returns how many those are. */
static int partition(TreeNode *leaves, int count)
{
    Aabb bounds = EMPTY_AABB;
    for (int i = 0; i < count; i++) {
        vec3s centre = aabb_centre(&leaves[i].aabb);
        bounds = aabb_union(&bounds, &(Aabb){centre, centre});
    }
    int axis = largest_axis(glms_vec3_sub(bounds.high, bounds.low));
    float cut = bounds.low.raw[axis] + bounds.high.raw[axis];

    int lower = 0;
    for (int i = 0; i < count; i++) {
        TreeNode leaf = leaves[i];
        leaves[i] = leaves[lower];
        leaves[lower] = leaf;
        lower += leaf.aabb.low.raw[axis] + leaf.aabb.high.raw[axis] < cut;
    }
    return lower;
}

static void build(AabbTree *tree, TreeNode *leaves, int count, int parent, int depth)
{
    if (count == 1) {
        append_leaf(tree, leaves->body, leaves->aabb, parent);
        return;
    }
    int lower = depth < MAX_UNEVEN_DEPTH && count > 2 ? partition(leaves, count) : 0;
    if (lower == 0 || lower == count)
        lower = count / 2;

    int index = tree->nodes.count++;
    build(tree, leaves, lower, index, depth + 1);
    build(tree, leaves + lower, count - lower, index, depth + 1);
    TreeNode *first = &tree->nodes.items[index + 1];
    TreeNode *second = &tree->nodes.items[first->end];
    first->sibling = first->end;
    second->sibling = index + 1;
    tree->nodes.items[index] =
        (TreeNode){.aabb = aabb_union(&first->aabb, &second->aabb), .end = second->end, .parent = parent};
}

void hk_tree_rebuild_if_due(AabbTree *tree)
{
    if (tree->nodes_visited <= (long long)VISITS_PER_REBUILD * tree->nodes.count)
        return;
    tree->nodes_visited = 0;
    int count = 0;
    for (int i = 0; i < tree->nodes.count; i++)
        count += tree->nodes.items[i].body != NULL;
    if (!ARRAY_RESERVE(tree->unsorted, count) || !ARRAY_RESERVE(tree->nodes, 2 * count))
        return;

    /* Finite leaves fill the list from its front, and the others from its back. */
    TreeNode *leaves = tree->unsorted.items;
    int finite = 0;
    int others = count;
    for (int i = 0; i < tree->nodes.count; i++) {
        const TreeNode *node = &tree->nodes.items[i];
        if (node->body)
            leaves[aabb_is_finite(&node->aabb) ? finite++ : --others] = *node;
    }

    tree->nodes.count = 0;
    if (finite > 0)
        build(tree, leaves, finite, -1, 0);
    for (int i = finite; i < count; i++)
        append_leaf(tree, leaves[i].body, leaves[i].aabb, -1);
}
