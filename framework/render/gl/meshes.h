/* The unit cube, and unit spheres in several degrees of detail. */
#ifndef RENDER_GL_MESHES_H
#define RENDER_GL_MESHES_H

#include "render/gl/shader_program.h"

enum {
    MESH_BOX,
    MESH_COARSEST_SPHERE,
    MESH_COUNT = MESH_COARSEST_SPHERE + 6
};

/* All in one vertex array, whose inputs from location 2 on are left for the instances. */
typedef struct Meshes {
    GLuint vertex_array, corners, indices;
    size_t first_index[MESH_COUNT + 1];
} Meshes;

Meshes meshes_new(void);
void meshes_free(Meshes *meshes);
/* The coarsest sphere whose outline strays by at most that share of its radius. */
int mesh_for_sphere(float error);
void meshes_draw(const Meshes *meshes, int mesh, size_t instances);

#endif
