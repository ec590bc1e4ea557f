/* A polytope is a convex solid with flat faces. This is how its corners, edges and faces are joined.
 *
 * Each edge is stored as two half-edges, one for each of the faces that meet there. A face's half-edges form
 * a loop, which runs anticlockwise as seen from outside. From any half-edge you can therefore walk round its
 * face, cross to the next face, or walk round the corner at which it starts. */
#ifndef PHYSICS_SHAPES_MODELS_POLYTOPE_H
#define PHYSICS_SHAPES_MODELS_POLYTOPE_H

#include <hooke/shapes.h>
#include <stdint.h>

/* These limits follow from Euler's formula: corners - edges + faces = 2. */
enum {
    MAX_HULL_FACES = 2 * HK_MAX_HULL_POINTS - 4,
    MAX_HALF_EDGES = 3 * MAX_HULL_FACES
};

typedef struct HalfEdge {
    uint8_t corner; /* at which it starts */
    uint8_t face;
    uint16_t next; /* the half-edge that follows it round its face */
    uint16_t twin; /* the other half of its edge, which runs the opposite way */
} HalfEdge;

typedef struct Face {
    vec3s normal; /* length 1, outward, in the polytope's own axes */
    int edge;     /* one of its half-edges */
} Face;

typedef struct Polytope {
    const HkHull *hull; /* its corners; NULL for a box, whose corners follow from its size */
    const Face *faces;
    const HalfEdge *edges;
    const uint16_t *corner_edges; /* for each corner, one of the half-edges that start there */
    int face_count;
    int edge_count; /* of half-edges */
} Polytope;

/* Room for the largest hull, while it is being built. */
typedef struct BuiltHull {
    HkHull hull;
    Face faces[MAX_HULL_FACES];
    HalfEdge edges[MAX_HALF_EDGES];
    uint16_t corner_edges[HK_MAX_HULL_POINTS];
    int triangles[MAX_HULL_FACES][3]; /* the same surface, cut into triangles */
    int face_count;
    int edge_count;
    int triangle_count;
} BuiltHull;

/* hull_builder.c. Finds the convex hull of 4 to HK_MAX_HULL_POINTS points. Returns false if it is flat. */
bool hk_build_hull(const vec3s *points, int count, BuiltHull *built);

#endif
