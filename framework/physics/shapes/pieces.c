/* The pieces of a body's model, for drawing it. */
#include "physics/arguments.h"
#include "physics/shapes/models/model.h"

static HkPieceView view_of(const Part *part)
{
    const HkShape *shape = &part->shape;
    HkPieceView view = {.kind = shape->kind,
                        .size =
                            shape->kind == HK_SPHERE ? glms_vec3_broadcast(shape->radius) : shape->half_size,
                        .position = part->position,
                        .rotation = part->rotation};
    if (shape->model) {
        view.vertices = shape->model->vertices;
        view.vertex_count = shape->model->vertex_count;
        view.triangles = shape->model->triangles;
        view.triangle_count = shape->model->triangle_count;
    }
    return view;
}

bool hk_inspect_next_piece(HkBodyId body, int *cursor, HkPieceView *view)
{
    const Body *record = hk_lookup_body(body);
    const HkModel *model = record ? record->shape.model : NULL;
    if (!model || *cursor >= (model->parts ? model->part_count : 1))
        return false;
    const Part whole = {.shape = record->shape, .rotation = glms_mat3_identity()};
    *view = view_of(model->parts ? &model->parts[*cursor] : &whole);
    ++*cursor;
    return true;
}
