/* Patches: the separate places at which a compound or a mesh touches another body.
 *
 * A manifold has one normal and at most four points. That is enough for two convex shapes, but a crate in a
 * gutter lies on two slopes. So such a pair has a patch for each normal, and each patch becomes a manifold
 * and keeps that manifold's contact cache. */
#ifndef PHYSICS_COLLISION_PIECES_PATCHES_H
#define PHYSICS_COLLISION_PIECES_PATCHES_H

#include "physics/collision/contact.h"

typedef struct Patch {
    HkContact contacts[MAX_POINTS]; /* cache.point_count says how many */
    ContactCache cache;
    bool is_last; /* of its pair, whose patches follow each other */
} Patch;

/* A contact point of two pieces, before it is given to a patch. */
typedef struct FoundPoint {
    HkContact contact;
    float level;   /* m, the depth of the deepest point of those two pieces */
    bool is_ahead; /* the pieces do not touch there yet */
} FoundPoint;

typedef ARRAY(Patch) PatchList;

/* The list of patches is made afresh in every substep, so nothing needs freeing when a pair ends. */
typedef struct Patches {
    bool any; /* the world has had a body with pieces */
    PatchList now;
    PatchList earlier;       /* those of the substep before */
    ARRAY(FoundPoint) found; /* the points of one pair */
    ARRAY(HkContact) group;  /* the points of one patch, before four are chosen */
} Patches;

/* Starts a new list. Every pair that had patches must then be passed to one of the next two functions. */
void hk_begin_patches(Patches *patches);
/* Adds the pair's patches to the end of the list, with the forces that they inherit from its old ones. */
void hk_find_patches(HkWorld *world, Pair *pair);
/* For a pair that sleeps: adds its old patches as they are. */
void hk_keep_patches(HkWorld *world, Pair *pair);

void hk_reserve_patches(Patches *patches, int count);
void hk_free_patches(const Patches *patches);

#endif
