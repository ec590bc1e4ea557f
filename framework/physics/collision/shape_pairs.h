/* The table of shape pairs: for any two kinds of shape, the function that finds their contacts. */
#ifndef PHYSICS_COLLISION_SHAPE_PAIRS_H
#define PHYSICS_COLLISION_SHAPE_PAIRS_H

#include "physics/bodies/body.h"
#include "physics/features.h"

typedef struct CollisionQuery {
    const Body *a;
    const Body *b;
    vec3s centre_b; /* m; use this instead of b's position, because the narrow phase may move b ahead */
    float margin;   /* m, the widest gap that still counts as a contact */
} CollisionQuery;

typedef struct ShapePair {
    /* Fills in at most MAX_POINTS contacts, and returns how many. */
    int (*collide)(const HkHooks *hooks, const CollisionQuery *query, HkContact *contacts);
    Feature feature;      /* in a world without it, the two shapes pass through each other */
    bool constant_normal; /* the normal is the same wherever b is, as it is against a plane */
} ShapePair;

/* Indexed by the kinds of a and b. Two different kinds have a row in only one of their two orders, and that
 * decides which body of a pair is a. Two infinite shapes are both fixed, so they need no row. */
extern const ShapePair hk_shape_pairs[SHAPE_KIND_COUNT][SHAPE_KIND_COUNT];

static inline const ShapePair *shape_pair(const Body *a, const Body *b)
{
    return &hk_shape_pairs[a->shape.kind][b->shape.kind];
}

/* box_box.c */
void hk_collide_boxes(const HkHooks *hooks, const HkBox *a, const HkBox *b, float margin, HkManifold *found);

#endif
