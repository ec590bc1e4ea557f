/* Seams: the joins in a floor or a wall that is built from several fixed boxes. See seams.c. */
#ifndef PHYSICS_COLLISION_SEAMS_H
#define PHYSICS_COLLISION_SEAMS_H

#include "physics/bodies/body.h"

/* Working data about one manifold. */
typedef struct SeamEntry {
    int next;    /* the next manifold between the same free body and a fixed one, or -1 */
    bool hidden; /* its contacts are on a face that another fixed body covers */
} SeamEntry;

typedef struct Seams {
    float longest_substep;    /* s, the time until some body reaches a second facet of a curved track */
    bool any_tiles;           /* the world has had a tile; without one there is nothing to do */
    ARRAY(SeamEntry) entries; /* one for each manifold, with the same index */
} Seams;

/* A tile is a fixed box. Only contacts with tiles are ever dropped. */
static inline bool is_tile(const Body *body)
{
    return body->fixed && body->shape.kind == HK_BOX;
}

#endif
