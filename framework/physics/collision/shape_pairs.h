/* The table of shape pairs: for any two kinds of shape, the function that finds their contacts. */
#ifndef PHYSICS_COLLISION_SHAPE_PAIRS_H
#define PHYSICS_COLLISION_SHAPE_PAIRS_H

#include "physics/collision/contact.h"
#include "physics/features.h"

typedef struct Pieces Pieces;

typedef struct CollisionQuery {
    const HkShape *shape_a;
    const HkShape *shape_b;
    const HkBody *a; /* these may be copies that the narrow phase has moved ahead */
    const HkBody *b;
    float margin; /* m, the widest gap that still counts as a contact */
    float scale;  /* for the lengths in tuning.h */
    bool jointed; /* one of the bodies has a joint */

    const HkConvexHooks *convex_hooks;
    SimplexCache *simplex; /* for the tests that use GJK, which read and update it */
    Pieces *pieces;        /* while parts or triangles are being tested: which ones */

    /* Only tests that search for a separating axis use the last two. Such a test may find a gap within the
     * margin but no points that face each other, as between two boxes that lie diagonally apart. */
    int separating_axis; /* the index of the one to try first, or -1; the test sets it to the best one */
    HkOverlap overlap;   /* the test sets this to the overlap on that axis, if it is within the margin */
} CollisionQuery;

/* Fills in at most MAX_POINTS contacts, and returns how many. */
typedef int CollisionTest(const HkHooks *hooks, CollisionQuery *query, HkContact *contacts);

typedef struct ShapePair {
    CollisionTest *collide;
    Feature feature;      /* in a world without it, the two shapes pass through each other */
    bool constant_normal; /* the normal is the same wherever b is, as it is against a plane */
} ShapePair;

/* Indexed by the kinds of a and b. Two different kinds have a row in only one of their two orders, and that
 * decides which body of a pair is a. Two shapes that must be fixed never collide, so they have no row. */
extern const ShapePair hk_shape_pairs[SHAPE_KIND_COUNT][SHAPE_KIND_COUNT];

static inline const ShapePair *shape_pair(const Body *a, const Body *b)
{
    return &hk_shape_pairs[a->shape.kind][b->shape.kind];
}

/* box_box.c */
void hk_collide_boxes(const HkHooks *hooks, const HkBox *a, const HkBox *b, CollisionQuery *query,
                      HkManifold *found);

CollisionTest hk_collide_capsules;   /* convex/capsule_capsule.c */
CollisionTest hk_collide_plane_hull; /* convex/face_contacts.c */
CollisionTest hk_collide_convex;    /* convex/face_contacts.c: any pair with a hull, or a box and a capsule */
CollisionTest hk_collide_by_pieces; /* pieces/piece_contacts.c: any pair with a compound or a mesh */

#endif
