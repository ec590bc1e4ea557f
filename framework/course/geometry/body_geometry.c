/* Looking up a body's model and particles, and measuring them. */
#include "course/geometry/body_geometry.h"

void body_attach_model(Frame *frame, FrameBody *body, Model *model, const vec3s *particles)
{
    body->model = model->id;
    model_set_add(&frame->models, model);
    if (body->shape != FRAME_SOFT)
        return;
    body->first_particle = (uint32_t)frame->particles.count;
    for (size_t i = 0; i < model->geometry.vertices.count; i++)
        LIST_ADD(&frame->particles, particles[i]);
}

bool frame_has_its_particles(const Frame *frame)
{
    uint64_t total = 0;
    FOR_EACH (const FrameBody, body, &frame->bodies) {
        if (body->shape != FRAME_SOFT)
            continue;
        const uint64_t count = body_geometry(frame, body)->vertices.count;
        if (count == 0 || body->first_particle + count > frame->particles.count)
            return false;
        total += count;
    }
    return total == frame->particles.count;
}

static void fit_box_to_particles(FrameBody *body, const vec3s *particles, size_t count)
{
    vec3s lowest = glms_vec3_broadcast(INFINITY), highest = glms_vec3_broadcast(-INFINITY);
    bool is_finite = true;
    for (size_t i = 0; i < count; i++) {
        is_finite = is_finite && isfinite(particles[i].x + particles[i].y + particles[i].z);
        lowest = glms_vec3_minv(lowest, particles[i]);
        highest = glms_vec3_maxv(highest, particles[i]);
    }
    if (!is_finite)
        body->position = glms_vec3_broadcast(NAN);
    const vec3s centre = glms_vec3_center(lowest, highest);
    body->size = glms_vec3_sub(highest, centre);
    body->box_centre = glms_vec3_sub(centre, body->position);
}

void frame_fit_boxes(Frame *frame)
{
    FOR_EACH (FrameBody, body, &frame->bodies) {
        const Model *model =
            shape_has_model(body->shape) ? model_set_find(&frame->models, body->model) : NULL;
        if (model != NULL && body->shape == FRAME_SOFT) {
            fit_box_to_particles(body, body_particles(frame, body), model->geometry.vertices.count);
        } else if (model != NULL) {
            body->size = model->box_half_size;
            body->box_centre = model->box_centre;
        }
    }
}

const Geometry *body_geometry(const Frame *frame, const FrameBody *body)
{
    static const Geometry none;
    const Model *model = shape_has_model(body->shape) ? model_set_find(&frame->models, body->model) : NULL;
    return model != NULL ? &model->geometry : &none;
}

const vec3s *body_particles(const Frame *frame, const FrameBody *body)
{
    return body->shape == FRAME_SOFT ? frame->particles.items + body->first_particle : NULL;
}

FrameBody body_of_piece(const FrameBody *compound, const Piece *piece)
{
    FrameBody body = *compound;
    body.shape = (FrameShape)piece->shape;
    body.size = piece->size;
    body.box_centre = glms_vec3_zero();
    body.position = body_to_world(compound, piece->position);
    body.rotation = glms_mat3_mul(compound->rotation, piece->rotation);
    return body;
}

vec3s body_to_world(const FrameBody *body, vec3s point)
{
    return glms_vec3_add(body->position, glms_mat3_mulv(body->rotation, point));
}

vec3s body_half_size(const FrameBody *body)
{
    vec3s size = body->size;
    size.y += body->shape == FRAME_CAPSULE ? size.x : 0;
    return size;
}

static float extreme_height_of_simple_shape(const FrameBody *body, float sign)
{
    return body->position.y + sign * shape_reach(body->shape, body->size, body->rotation, GLMS_YUP);
}

float body_extreme_height(const Frame *frame, const FrameBody *body, float sign)
{
    if (body->shape == FRAME_PLANE)
        return NAN;
    if (body->shape == FRAME_SOFT)
        return body->position.y + body->box_centre.y + sign * body->size.y;
    if (!shape_has_model(body->shape))
        return extreme_height_of_simple_shape(body, sign);
    const Geometry *geometry = body_geometry(frame, body);
    float furthest = NAN; /* fmaxf() ignores it */
    FOR_EACH (const vec3s, vertex, &geometry->vertices)
        furthest = fmaxf(furthest, sign * body_to_world(body, *vertex).y);
    FOR_EACH (const Piece, piece, &geometry->pieces) {
        const FrameBody part = body_of_piece(body, piece);
        furthest = fmaxf(furthest, sign * extreme_height_of_simple_shape(&part, sign));
    }
    return sign * furthest;
}
