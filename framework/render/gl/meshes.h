/* The triangle meshes that bodies are drawn with: a cube from -1 to 1, and spheres and capsules of radius 1
 * at several levels of detail. */
#ifndef RENDER_GL_MESHES_H
#define RENDER_GL_MESHES_H

#include "render/gl/vertex_buffer.h"

/* The spheres are numbered from the coarsest to the finest, and so are the capsules. */
enum {
    LEVELS_OF_DETAIL = 6,
    MESH_BOX = 0,
    MESH_COARSEST_SPHERE,
    MESH_COARSEST_CAPSULE = MESH_COARSEST_SPHERE + LEVELS_OF_DETAIL,
    MESH_COUNT = MESH_COARSEST_CAPSULE + LEVELS_OF_DETAIL
};

/* All meshes share one vertex array. They use its locations 0 and 1; the rest are free for instance data. */
typedef struct Meshes {
    GLuint vertex_array, vertices, indices;
    size_t first_index[MESH_COUNT + 1]; /* where each mesh starts in `indices`, and where the last ends */
} Meshes;

Meshes meshes_new(void);
void meshes_free(Meshes *meshes);
/* Returns the coarsest sphere whose outline is off by at most `error`, given as a fraction of its radius. */
int mesh_for_sphere(float error);
/* The same shape at the next lower level of detail, if there is one. */
int mesh_coarser_than(int mesh);
/* Draws that many instances of a mesh. The vertex array must be bound. */
void meshes_draw(const Meshes *meshes, int mesh, size_t instances);

#endif
