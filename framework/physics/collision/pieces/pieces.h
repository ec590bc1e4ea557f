/* Compounds and meshes are not convex, so they are tested piece by piece. A piece is a part of a compound, a
 * triangle of a mesh, or the whole of any other shape. The table of shape pairs makes a mesh body a. */
#ifndef PHYSICS_COLLISION_PIECES_PIECES_H
#define PHYSICS_COLLISION_PIECES_PIECES_H

#include "physics/collision/convex/convex.h"
#include "physics/collision/sweep.h"

/* One piece of a, and one piece of b. */
struct Pieces {
    const Part *part_a; /* NULL unless a is a compound */
    const Part *part_b;
    SimplexCache simplex;

    /* The rest is only for a mesh. */
    const HkModel *mesh; /* NULL unless a is one */
    Convex triangle;     /* in the mesh's coordinates */
    FlatHull flat_hull;  /* what `triangle` points to */
    bool face_only;      /* set this to test the triangle as if it had no edges */
    HkContact nearest;   /* what the last test with its edges found; point_a and normal are the mesh's own */
};

/* Goes through the pairs of pieces that are near each other:
 *     PieceWalk walk;
 *     for (hk_start_walk(&walk, ...); hk_next_pieces(&walk);) ... walk.pieces ... */
typedef struct PieceWalk {
    Pieces pieces;
    const HkShape *shape_a;
    const HkShape *shape_b;
    HkBody b_in_a; /* b's position and rotation in a's coordinates */
    float margin;  /* m */
    vec3s travel;  /* m, in a's axes */
    int next_of_b; /* the next piece of b to search around */
    Aabb region;   /* around the current one, in a's coordinates */
    int cursor;    /* in a's tree; -1 once the current piece of b is finished */
} PieceWalk;

/* ---- piece_walk.c ---- */

/* The walk finds the pieces that may come within `margin` (m) while b moves by `travel` (m) relative to a. */
void hk_start_walk(PieceWalk *walk, const CollisionQuery *query, float margin, vec3s travel);
bool hk_next_pieces(PieceWalk *walk);
/* The two pieces of query->pieces, where the query has their bodies. Neither may be a plane. */
ConvexPair hk_convex_pieces(const CollisionQuery *query);
Convex hk_convex_piece(const Part *part, const HkShape *shape, const HkBody *body);

/* ---- piece_contacts.c ---- */

/* Lists in world->patches.found all the points at which the pair touches or could touch in this substep. */
void hk_collect_piece_contacts(HkWorld *world, Pair *pair);
/* hk_sweep_for_meeting, for a pair that has pieces. */
Meeting hk_sweep_pieces_for_meeting(const HkWorld *world, const Sweep *sweep);

/* ---- triangles.c ---- */

/* Tests the triangle of query->pieces against b's piece. */
int hk_collide_triangle(const CollisionQuery *query, HkContact *contacts);
/* True if b's piece has come from behind the triangle, and so passes through it. */
bool hk_is_behind_triangle(const CollisionQuery *query);
/* True if what the last test found is a ghost collision with an inner edge or vertex of the mesh. */
bool hk_is_ghost(const CollisionQuery *query);

#endif
