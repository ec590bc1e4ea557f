/* A model is the part of a body's shape that never changes and is too large to repeat in every frame: the
 * triangles of a hull or a mesh, the pieces of a compound, or the way in which a soft body's particles are
 * connected.
 *
 * A model is never changed once it has been made, so any number of frames can share it. It counts its
 * holders, and is freed when the last one lets go (reference counting). */
#ifndef COURSE_GEOMETRY_MODEL_H
#define COURSE_GEOMETRY_MODEL_H

#include "base/memory.h"

#include <hooke/hooks.h>
#include <stdint.h>

/* These numbers are stored in files, so add new ones at the end. */
typedef enum FrameShape {
    FRAME_SPHERE,
    FRAME_BOX,
    FRAME_PLANE,
    FRAME_CAPSULE,
    FRAME_HULL, /* this and the rest have a model */
    FRAME_COMPOUND,
    FRAME_MESH,
    FRAME_SOFT,
} FrameShape;

/* A sphere, a box or a capsule within a compound. */
typedef struct Piece {
    uint32_t shape; /* a FrameShape */
    vec3s size;     /* m, as in a FrameBody */
    vec3s position; /* m, in the body's own axes */
    mat3s rotation;
} Piece;

/* These hold indices of vertices. A triangle runs anticlockwise as seen from outside. */
typedef struct Triangle {
    uint32_t corners[3];
} Triangle;

typedef struct Edge {
    uint32_t ends[2];
} Edge;

/* What a model is made from. A compound's hulls are merged into one list of triangles. */
typedef struct Geometry {
    LIST(Piece) pieces;
    /* m, in the body's own axes. A soft body has one for each particle, where that was when the body was
     * first seen. */
    LIST(vec3s) vertices;
    LIST(Triangle) triangles;
    LIST(Edge) edges;      /* the links of a chain */
    float particle_radius; /* m */
} Geometry;

/* A hash of the geometry, so a shape has the same id in every world and in every run. */
typedef uint64_t ModelId;

typedef struct Model {
    ModelId id;
    Geometry geometry;
    vec3s box_centre, box_half_size; /* m, of its bounding box, in the body's own axes */
    size_t holders;
} Model;

enum {
    MAX_MODEL_ITEMS = 1 << 21 /* the most pieces, vertices, triangles or edges in one model */
};

/* Takes over the geometry's memory, and leaves it empty. The caller is the model's first holder. Returns NULL
 * if the geometry is too large, or has a number that is not finite, a wrong index or an unknown shape. */
Model *model_new(Geometry *geometry);
Model *model_hold(Model *model);
/* `model` may be NULL. */
void model_release(Model *model);
/* Roughly how much memory it takes, in bytes. */
size_t model_bytes(const Model *model);

void geometry_free(Geometry *geometry);
bool shape_has_model(FrameShape shape);
/* How far a sphere, a box or a capsule reaches from its centre along a unit vector, in m. */
float shape_reach(FrameShape shape, vec3s size, mat3s rotation, vec3s direction);

#endif
