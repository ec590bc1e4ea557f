/* Checking a geometry, and making it into a model. Whoever uses a model can then rely on its indices. */
#include "course/geometry/model.h"

#include "base/random.h"

static const float MAX_LENGTH = 1e9F; /* m; it keeps squares and sums finite */

static bool is_plausible(vec3s vector)
{
    return glms_vec3_norm2(vector) < MAX_LENGTH * MAX_LENGTH;
}

static bool piece_is_valid(const Piece *piece)
{
    const vec3s *axes = piece->rotation.col;
    return (piece->shape == FRAME_SPHERE || piece->shape == FRAME_BOX || piece->shape == FRAME_CAPSULE) &&
           is_plausible(piece->size) && is_plausible(piece->position) && is_plausible(axes[0]) &&
           is_plausible(axes[1]) && is_plausible(axes[2]);
}

static bool geometry_is_valid(const Geometry *geometry)
{
    const size_t count = geometry->vertices.count;
    bool valid = count <= MAX_MODEL_ITEMS && geometry->pieces.count <= MAX_MODEL_ITEMS &&
                 geometry->triangles.count <= MAX_MODEL_ITEMS && geometry->edges.count <= MAX_MODEL_ITEMS &&
                 count + geometry->pieces.count > 0 && geometry->particle_radius >= 0 &&
                 geometry->particle_radius < MAX_LENGTH;
    FOR_EACH (const Piece, piece, &geometry->pieces)
        valid = valid && piece_is_valid(piece);
    FOR_EACH (const vec3s, vertex, &geometry->vertices)
        valid = valid && is_plausible(*vertex);
    FOR_EACH (const Triangle, triangle, &geometry->triangles)
        for (size_t i = 0; i < 3; i++)
            valid = valid && triangle->corners[i] < count;
    FOR_EACH (const Edge, edge, &geometry->edges)
        valid = valid && edge->ends[0] < count && edge->ends[1] < count;
    return valid;
}

static ModelId hash_of(const Geometry *geometry)
{
    uint64_t hash = hash_bytes(0, &geometry->particle_radius, sizeof geometry->particle_radius);
    hash = hash_bytes(hash, geometry->pieces.items, LIST_BYTES(&geometry->pieces));
    hash = hash_bytes(hash, geometry->vertices.items, LIST_BYTES(&geometry->vertices));
    hash = hash_bytes(hash, geometry->triangles.items, LIST_BYTES(&geometry->triangles));
    return hash_bytes(hash, geometry->edges.items, LIST_BYTES(&geometry->edges));
}

static void find_bounding_box(Model *model)
{
    vec3s lowest = glms_vec3_broadcast(INFINITY), highest = glms_vec3_broadcast(-INFINITY);
    FOR_EACH (const vec3s, vertex, &model->geometry.vertices) {
        lowest = glms_vec3_minv(lowest, *vertex);
        highest = glms_vec3_maxv(highest, *vertex);
    }
    const mat3s axes = glms_mat3_identity();
    FOR_EACH (const Piece, piece, &model->geometry.pieces) {
        vec3s reach;
        for (size_t i = 0; i < 3; i++)
            reach.raw[i] = shape_reach((FrameShape)piece->shape, piece->size, piece->rotation, axes.col[i]);
        lowest = glms_vec3_minv(lowest, glms_vec3_sub(piece->position, reach));
        highest = glms_vec3_maxv(highest, glms_vec3_add(piece->position, reach));
    }
    model->box_centre = glms_vec3_center(lowest, highest);
    model->box_half_size = glms_vec3_sub(highest, model->box_centre);
}

Model *model_new(Geometry *geometry)
{
    if (!geometry_is_valid(geometry)) {
        geometry_free(geometry);
        return NULL;
    }
    Model *model = NEW(Model);
    *model = (Model){.id = hash_of(geometry), .geometry = *geometry, .holders = 1};
    *geometry = (Geometry){0};
    find_bounding_box(model);
    return model;
}

Model *model_hold(Model *model)
{
    model->holders++;
    return model;
}

void model_release(Model *model)
{
    if (model == NULL || --model->holders > 0)
        return;
    geometry_free(&model->geometry);
    free(model);
}

size_t model_bytes(const Model *model)
{
    const Geometry *geometry = &model->geometry;
    return sizeof *model + LIST_BYTES(&geometry->pieces) + LIST_BYTES(&geometry->vertices) +
           LIST_BYTES(&geometry->triangles) + LIST_BYTES(&geometry->edges);
}

void geometry_free(Geometry *geometry)
{
    LIST_FREE(&geometry->pieces);
    LIST_FREE(&geometry->vertices);
    LIST_FREE(&geometry->triangles);
    LIST_FREE(&geometry->edges);
}

bool shape_has_model(FrameShape shape)
{
    return shape >= FRAME_HULL;
}

float shape_reach(FrameShape shape, vec3s size, mat3s rotation, vec3s direction)
{
    const vec3s slants = glms_vec3_abs(glms_mat3_mulv(glms_mat3_transpose(rotation), direction));
    if (shape == FRAME_BOX)
        return glms_vec3_dot(size, slants);
    return shape == FRAME_CAPSULE ? size.x + size.y * slants.y : size.x;
}
