/* Copying a terrain takes far longer than a step does. So we remember which model each of the engine's
 * numbers stands for, for as long as some body has it. */
#include "runner/scene/world_models.h"

#include "course/geometry/body_geometry.h"
#include "runner/channel.h"

typedef struct KnownShape {
    int64_t key; /* twice a rigid shape's number, or twice a soft body's id plus 1 */
    ModelId model;
} KnownShape;

static LIST(KnownShape) known; /* in order of key */
static ModelSet host_models;   /* those of the last frame that was sent */

static int compare_keys(const void *first, const void *second)
{
    const KnownShape *a = first, *b = second;
    return (a->key > b->key) - (a->key < b->key);
}

/* NULL if this shape has no model yet. */
static Model *known_model(const Frame *frame, int64_t key)
{
    const KnownShape *shape = known.count > 0 ? bsearch(&(KnownShape){key, 0}, known.items, known.count,
                                                        sizeof *shape, compare_keys)
                                              : NULL;
    if (shape == NULL)
        return NULL;
    Model *model = model_set_find(&frame->models, shape->model);
    return model != NULL ? model : model_set_find(&host_models, shape->model);
}

static bool has_room_for(const Frame *frame, const Model *model)
{
    return model_set_find(&frame->models, model->id) != NULL ||
           (frame->models.list.count < MAX_MODELS_IN_FRAME &&
            frame->models.bytes + model_bytes(model) <= MAX_MODEL_BYTES);
}

/* Makes the geometry into one of the frame's models. Returns NULL if that is not possible. */
static Model *add_model(Frame *frame, int64_t key, Geometry *geometry)
{
    Model *model = model_new(geometry);
    const bool fits = model != NULL && has_room_for(frame, model);
    if (fits) {
        size_t index = known.count;
        while (index > 0 && known.items[index - 1].key > key)
            index--;
        LIST_INSERT(&known, index, (KnownShape){key, model->id});
        model_set_add(&frame->models, model);
    }
    Model *added = fits ? model_set_find(&frame->models, model->id) : NULL;
    model_release(model);
    return added;
}

static bool attach(Frame *frame, FrameBody *body, Model *model, const vec3s *particles)
{
    if (model == NULL || !has_room_for(frame, model))
        return false;
    body_attach_model(frame, body, model, particles);
    return true;
}

/* The indices count from the next vertex that is added. */
static void add_triangles(Geometry *geometry, const int *indices, int count)
{
    const uint32_t first = (uint32_t)geometry->vertices.count;
    for (int i = 0; i < count; i++, indices += 3)
        LIST_ADD(&geometry->triangles, (Triangle){{first + (uint32_t)indices[0], first + (uint32_t)indices[1],
                                                   first + (uint32_t)indices[2]}});
}

static void add_piece(Geometry *geometry, const HkPieceView *piece)
{
    if (piece->kind != HK_HULL && piece->kind != HK_MESH) {
        const FrameShape shape = piece->kind == HK_SPHERE ? FRAME_SPHERE
                                 : piece->kind == HK_BOX  ? FRAME_BOX
                                                          : FRAME_CAPSULE;
        LIST_ADD(&geometry->pieces, (Piece){shape, piece->size, piece->position, piece->rotation});
        return;
    }
    add_triangles(geometry, piece->triangles, piece->triangle_count);
    for (int i = 0; i < piece->vertex_count; i++)
        LIST_ADD(&geometry->vertices,
                 glms_vec3_add(piece->position, glms_mat3_mulv(piece->rotation, piece->vertices[i])));
}

bool world_models_attach_rigid(Frame *frame, FrameBody *body, const HkBodyView *view)
{
    const int64_t key = 2 * (int64_t)view->model;
    Model *model = known_model(frame, key);
    if (model == NULL) {
        Geometry geometry = {0};
        HkPieceView piece;
        for (int cursor = 0; hk_inspect_next_piece(view->handle, &cursor, &piece);)
            add_piece(&geometry, &piece);
        model = add_model(frame, key, &geometry);
    }
    return attach(frame, body, model, NULL);
}

static Geometry geometry_of_soft_body(const HkSoftBodyView *view)
{
    const float max_distance = 1e6F; /* m; the body may have blown up before it is first seen */
    Geometry geometry = {.particle_radius = view->radius};
    add_triangles(&geometry, view->triangles, view->triangle_count);
    for (int i = 0; i < view->particle_count; i++)
        LIST_ADD(&geometry.vertices,
                 glms_vec3_norm(view->positions[i]) < max_distance ? view->positions[i] : glms_vec3_zero());
    const int *ends = view->edges;
    for (int i = 0; i < view->edge_count; i++, ends += 2)
        LIST_ADD(&geometry.edges, (Edge){{(uint32_t)ends[0], (uint32_t)ends[1]}});
    return geometry;
}

bool world_models_attach_soft(Frame *frame, FrameBody *body, const HkSoftBodyView *view)
{
    const int64_t key = 2 * (int64_t)view->id + 1;
    Model *model = known_model(frame, key);
    if (model == NULL) {
        Geometry geometry = geometry_of_soft_body(view);
        model = add_model(frame, key, &geometry);
    }
    return attach(frame, body, model, view->positions);
}

static void send_model(const Geometry *geometry)
{
    const ModelHead head = {geometry->particle_radius, (uint32_t)geometry->pieces.count,
                            (uint32_t)geometry->vertices.count, (uint32_t)geometry->triangles.count,
                            (uint32_t)geometry->edges.count};
    const ReplyPart parts[] = {{&head, sizeof head},
                               LIST_PART(&geometry->pieces),
                               LIST_PART(&geometry->vertices),
                               LIST_PART(&geometry->triangles),
                               LIST_PART(&geometry->edges)};
    channel_reply_in_parts(REPLY_MODEL, parts, COUNT_OF(parts));
}

void world_models_send(const Frame *frame)
{
    FOR_EACH (Model *const, model, &frame->models.list)
        if (model_set_find(&host_models, (*model)->id) == NULL)
            send_model(&(*model)->geometry);
    model_set_copy(&host_models, &frame->models);
    size_t kept = 0;
    FOR_EACH (const KnownShape, shape, &known)
        if (model_set_find(&host_models, shape->model) != NULL)
            known.items[kept++] = *shape;
    known.count = kept;
}

void world_models_forget_numbers(void)
{
    known.count = 0;
}
