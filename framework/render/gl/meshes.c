/* Builds the meshes. A sphere starts as a cube whose faces are divided into squares, and then every vertex
 * is moved to distance 1 from the centre. So the same code builds both shapes. A capsule is the two
 * halves of a sphere, joined by a band that has no height until the shader pulls them apart. */
#include "render/gl/meshes.h"

#include "base/memory.h"

#include <cglm/struct/vec3.h>

/* The number of squares along each edge of the cube. A mesh with n of them has 12 n^2 triangles. */
static const int subdivisions[MESH_COARSEST_CAPSULE] = {1, 2, 3, 4, 6, 10, 18};

typedef struct MeshVertex {
    vec3s position;
    vec3s face_normal; /* of the cube face that the vertex belongs to; in a capsule, toward its own end */
} MeshVertex;

typedef struct MeshBuilder {
    LIST(MeshVertex) vertices;
    LIST(GLushort) indices;
} MeshBuilder;

static MeshVertex vertex_of(int mesh, int face, int column, int row)
{
    const int axis = face / 2;
    const float sign = face % 2 == 0 ? 1.0f : -1.0f;
    /* Stepping by equal angles, instead of equal distances, gives the sphere squares of similar size. */
    const float step = GLM_PI_2f / (float)subdivisions[mesh];
    MeshVertex vertex = {0};
    vertex.face_normal.raw[axis] = vertex.position.raw[axis] = sign;
    vertex.position.raw[(axis + 1) % 3] = sign * tanf((float)column * step - GLM_PI_4f);
    vertex.position.raw[(axis + 2) % 3] = tanf((float)row * step - GLM_PI_4f);
    if (mesh != MESH_BOX)
        vertex.position = glms_vec3_normalize(vertex.position);
    return vertex;
}

static void add_face(MeshBuilder *builder, int mesh, int face)
{
    const int side = subdivisions[mesh] + 1, first = (int)builder->vertices.count;
    for (int i = 0; i < side * side; i++) {
        const int column = i % side, row = i / side;
        LIST_ADD(&builder->vertices, vertex_of(mesh, face, column, row));
        if (column == subdivisions[mesh] || row == subdivisions[mesh])
            continue;
        /* Split each square along the diagonal that points to the middle of the face, which gives the
         * roundest outline. */
        const int rising[] = {0, 1, side + 1, 0, side + 1, side}, falling[] = {0, 1, side, 1, side + 1, side};
        const int *square =
            (2 * column < subdivisions[mesh]) == (2 * row < subdivisions[mesh]) ? rising : falling;
        for (size_t k = 0; k < COUNT_OF(rising); k++)
            LIST_ADD(&builder->indices, (GLushort)(first + i + square[k]));
    }
}

/* The vertices lie on rings of latitude, and each half has its own equator. */
static void add_capsule(MeshBuilder *builder, int mesh)
{
    const int squares = subdivisions[mesh - LEVELS_OF_DETAIL]; /* in a quarter of a circle */
    const int around = 4 * squares, first = (int)builder->vertices.count;
    const float step = GLM_PI_2f / (float)squares;
    for (int ring = 0; ring < 2 * (squares + 1); ring++) {
        const bool is_upper = ring > squares;
        const float latitude = (float)(ring - is_upper - squares) * step, radius = cosf(latitude);
        for (int i = 0; i < around; i++) {
            const vec3s position = {
                {radius * sinf((float)i * step), sinf(latitude), radius * cosf((float)i * step)}};
            LIST_ADD(&builder->vertices, (MeshVertex){position, {{0, is_upper ? 1.0f : -1.0f, 0}}});
            const int next = (i + 1) % around;
            const int square[] = {i - around, next - around, next, i - around, next, i};
            for (size_t k = 0; ring > 0 && k < COUNT_OF(square); k++)
                LIST_ADD(&builder->indices, (GLushort)(first + ring * around + square[k]));
        }
    }
}

Meshes meshes_new(void)
{
    static const VertexAttribute attributes[] = {{0, 3, offsetof(MeshVertex, position)},
                                                 {1, 3, offsetof(MeshVertex, face_normal)}};
    Meshes meshes = {0};
    MeshBuilder builder = {0};
    for (int mesh = 0; mesh < MESH_COUNT; mesh++) {
        if (mesh >= MESH_COARSEST_CAPSULE)
            add_capsule(&builder, mesh);
        for (int face = 0; face < 6 && mesh < MESH_COARSEST_CAPSULE; face++)
            add_face(&builder, mesh, face);
        meshes.first_index[mesh + 1] = builder.indices.count;
    }
    glGenVertexArrays(1, &meshes.vertex_array);
    glGenBuffers(1, &meshes.vertices);
    glGenBuffers(1, &meshes.indices);
    glBindVertexArray(meshes.vertex_array);
    buffer_upload(meshes.vertices, builder.vertices.items, builder.vertices.count, sizeof(MeshVertex));
    vertex_layout_apply(&(VertexLayout){attributes, COUNT_OF(attributes), sizeof(MeshVertex), false},
                        meshes.vertices, 0);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, meshes.indices);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(builder.indices.count * sizeof(GLushort)),
                 builder.indices.items, GL_STATIC_DRAW);
    LIST_FREE(&builder.vertices);
    LIST_FREE(&builder.indices);
    return meshes;
}

void meshes_free(Meshes *meshes)
{
    glDeleteVertexArrays(1, &meshes->vertex_array);
    glDeleteBuffers(1, &meshes->vertices);
    glDeleteBuffers(1, &meshes->indices);
}

int mesh_for_sphere(float error)
{
    int mesh = MESH_COARSEST_SPHERE;
    /* A chord that spans the angle a is at most about a^2 / 8 away from the unit circle. */
    while (mesh + 1 < MESH_COARSEST_CAPSULE && glm_pow2(GLM_PI_2f / (float)subdivisions[mesh]) / 8 > error)
        mesh++;
    return mesh;
}

int mesh_coarser_than(int mesh)
{
    return mesh == MESH_BOX || mesh == MESH_COARSEST_SPHERE || mesh == MESH_COARSEST_CAPSULE ? mesh
                                                                                             : mesh - 1;
}

void meshes_draw(const Meshes *meshes, int mesh, size_t instances)
{
    const size_t first = meshes->first_index[mesh];
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes this offset as a pointer */
    const void *offset = (const void *)(first * sizeof(GLushort));
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)(meshes->first_index[mesh + 1] - first), GL_UNSIGNED_SHORT,
                            offset, (GLsizei)instances);
}
