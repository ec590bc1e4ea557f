/* Turning the engine's view of each body into a FrameBody. */
#include "runner/scene/world_bodies.h"

#include "runner/scene/world_models.h"

static FrameBody frame_body_of(const HkBodyView *view)
{
    const HkShape *shape = &view->shape;
    FrameBody body = {.id = view->handle.id,
                      .colour = view->colour,
                      .mass = view->mass,
                      .asleep = view->asleep,
                      .position = view->state.position,
                      .orientation = view->state.orientation,
                      .rotation = view->state.rotation,
                      .velocity = view->state.velocity,
                      .spin = view->state.angular_velocity};
    _Static_assert(sizeof body.name == sizeof view->name, "a frame holds whole names");
    memcpy(body.name, view->name, sizeof body.name);
    /* There is no default case, so the compiler warns here when a kind of shape is added. */
    switch (shape->kind) {
    case HK_SPHERE:
        body.shape = FRAME_SPHERE;
        body.size = glms_vec3_broadcast(shape->radius);
        break;
    case HK_BOX:
        body.shape = FRAME_BOX;
        body.size = shape->half_size;
        break;
    case HK_PLANE:
        body.shape = FRAME_PLANE;
        body.size = glms_mat3_mulv(body.rotation, shape->normal);
        break;
    case HK_CAPSULE:
        body.shape = FRAME_CAPSULE;
        body.size = shape->half_size;
        break;
    case HK_HULL:
        body.shape = FRAME_HULL;
        break;
    case HK_COMPOUND:
        body.shape = FRAME_COMPOUND;
        break;
    case HK_MESH:
        body.shape = FRAME_MESH;
        break;
    }
    return body;
}

static vec3s mean_of(const vec3s *vectors, int count)
{
    double sums[3] = {0};
    for (int i = 0; i < count; i++)
        for (size_t axis = 0; axis < 3; axis++)
            sums[axis] += (double)vectors[i].raw[axis];
    return (vec3s){{(float)(sums[0] / count), (float)(sums[1] / count), (float)(sums[2] / count)}};
}

static FrameBody frame_body_of_soft(const HkSoftBodyView *view)
{
    FrameBody body = {.id = view->id,
                      .shape = FRAME_SOFT,
                      .colour = view->colour,
                      .mass = view->mass,
                      .position = mean_of(view->positions, view->particle_count),
                      .orientation = {.w = 1},
                      .rotation = glms_mat3_identity(),
                      .velocity = mean_of(view->velocities, view->particle_count)};
    memcpy(body.name, view->name, sizeof body.name);
    return body;
}

/* A body whose model is too large for a frame can still be followed and plotted. */
static void show_as_small_box(FrameBody *body)
{
    body->shape = FRAME_BOX;
    body->size = glms_vec3_broadcast(0.1F);
}

/* frame_body() is fastest if the bodies are in order of id. */
static void insert_by_id(Frame *frame, FrameBody body)
{
    size_t index = frame->bodies.count;
    while (index > 0 && (unsigned)frame->bodies.items[index - 1].id > (unsigned)body.id)
        index--;
    LIST_INSERT(&frame->bodies, index, body);
}

void world_bodies_copy(HkWorld *world, Frame *frame)
{
    frame->bodies.count = frame->particles.count = 0;
    model_set_free(&frame->models);
    HkBodyView rigid;
    for (int cursor = 0; hk_inspect_next_body(world, &cursor, &rigid);) {
        FrameBody body = frame_body_of(&rigid);
        if (shape_has_model(body.shape) && !world_models_attach_rigid(frame, &body, &rigid))
            show_as_small_box(&body);
        LIST_ADD(&frame->bodies, body);
    }
    HkSoftBodyView soft;
    for (int cursor = 0; hk_inspect_next_soft_body(world, &cursor, &soft);) {
        if (soft.particle_count == 0)
            continue;
        FrameBody body = frame_body_of_soft(&soft);
        if (!world_models_attach_soft(frame, &body, &soft))
            show_as_small_box(&body);
        insert_by_id(frame, body);
    }
}
