/* The data that the engine shares with the hooks of sheet 11. The conventions of hooke/types.h apply. */
#ifndef HOOKE_CONVEX_TYPES_H
#define HOOKE_CONVEX_TYPES_H

#include <hooke/types.h>

/* All the points that are within `radius` of a line segment: a cylinder with a half sphere on each end. */
typedef struct HkCapsule {
    HkEdge axis;  /* from the centre of one half sphere to the centre of the other; its length may be 0 */
    float radius; /* m, above 0 */
} HkCapsule;

/* A convex hull: the smallest convex solid that contains some points, as if they were wrapped in film. */
typedef struct HkHull {
    int count;         /* how many of the corners are filled in, 1 to 64 */
    vec3s corners[64]; /* m, from the hull's centre, in its own axes; in any order */
} HkHull;

/* The point of a simplex that is nearest to the origin, and how it is mixed from the simplex's corners. */
typedef struct HkNearest {
    vec3s point;      /* m, the sum of the corners, each multiplied by its weight */
    float weights[4]; /* the barycentric coordinates, in the order of the corners: 0 to 1, with a sum of 1 */
} HkNearest;

#endif
