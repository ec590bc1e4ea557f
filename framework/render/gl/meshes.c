/* A sphere is a cube whose faces are cut into squares and blown up, so one builder makes both. */
#include "render/gl/meshes.h"

#include "base/memory.h"

#include <cglm/struct/vec3.h>

/* Squares along each edge of the cube. A mesh has 12 times the square of this in triangles. */
static const int cuts[MESH_COUNT] = {1, 2, 3, 4, 6, 10, 18};

typedef struct Corner {
    vec3s place;
    vec3s face; /* the outward direction of the cube's face */
} Corner;

typedef struct Builder {
    LIST(Corner) corners;
    LIST(GLushort) indices;
} Builder;

static Corner corner_of(int mesh, int face, int column, int row)
{
    const int axis = face / 2;
    const float sign = face % 2 == 0 ? 1.0f : -1.0f;
    /* Equal angles, rather than equal steps on the cube, give a sphere squares of like size. */
    const float step = GLM_PI_2f / (float)cuts[mesh];
    Corner corner = {0};
    corner.face.raw[axis] = corner.place.raw[axis] = sign;
    corner.place.raw[(axis + 1) % 3] = sign * tanf((float)column * step - GLM_PI_4f);
    corner.place.raw[(axis + 2) % 3] = tanf((float)row * step - GLM_PI_4f);
    if (mesh != MESH_BOX)
        corner.place = glms_vec3_normalize(corner.place);
    return corner;
}

static void add_face(Builder *builder, int mesh, int face)
{
    const int side = cuts[mesh] + 1, first = (int)builder->corners.count;
    for (int i = 0; i < side * side; i++) {
        const int column = i % side, row = i / side;
        LIST_ADD(&builder->corners, corner_of(mesh, face, column, row));
        if (column == cuts[mesh] || row == cuts[mesh])
            continue;
        /* Diagonals that point at the face's middle keep the outline roundest. */
        const int rising[] = {0, 1, side + 1, 0, side + 1, side}, falling[] = {0, 1, side, 1, side + 1, side};
        const int *square = (2 * column < cuts[mesh]) == (2 * row < cuts[mesh]) ? rising : falling;
        for (size_t k = 0; k < COUNT_OF(rising); k++)
            LIST_ADD(&builder->indices, (GLushort)(first + i + square[k]));
    }
}

Meshes meshes_new(void)
{
    static const Attribute attributes[] = {{0, 3, offsetof(Corner, place)}, {1, 3, offsetof(Corner, face)}};
    Meshes meshes = {0};
    Builder builder = {0};
    for (int mesh = 0; mesh < MESH_COUNT; mesh++) {
        for (int face = 0; face < 6; face++)
            add_face(&builder, mesh, face);
        meshes.first_index[mesh + 1] = builder.indices.count;
    }
    glGenVertexArrays(1, &meshes.vertex_array);
    glGenBuffers(1, &meshes.corners);
    glGenBuffers(1, &meshes.indices);
    glBindVertexArray(meshes.vertex_array);
    buffer_fill(meshes.corners, builder.corners.items, builder.corners.count, sizeof(Corner));
    layout_apply(&(Layout){attributes, COUNT_OF(attributes), sizeof(Corner), false}, meshes.corners, 0);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, meshes.indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(builder.indices.count * sizeof(GLushort)),
                 builder.indices.items, GL_STATIC_DRAW);
    LIST_FREE(&builder.corners);
    LIST_FREE(&builder.indices);
    return meshes;
}

void meshes_free(Meshes *meshes)
{
    glDeleteVertexArrays(1, &meshes->vertex_array);
    glDeleteBuffers(1, &meshes->corners);
    glDeleteBuffers(1, &meshes->indices);
}

int mesh_for_sphere(float error)
{
    int mesh = MESH_COARSEST_SPHERE;
    /* A chord across the angle a falls short of its circle by a^2 / 8. */
    while (mesh + 1 < MESH_COUNT && glm_pow2(GLM_PI_2f / (float)cuts[mesh]) / 8 > error)
        mesh++;
    return mesh;
}

void meshes_draw(const Meshes *meshes, int mesh, size_t instances)
{
    const size_t first = meshes->first_index[mesh];
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset in the guise of a pointer */
    const void *offset = (const void *)(first * sizeof(GLushort));
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)(meshes->first_index[mesh + 1] - first), GL_UNSIGNED_SHORT,
                            offset, (GLsizei)instances);
}
