/* A body is drawn with the rotation matrix that the student's code made, whether that is right or wrong, so
 * that a wrong matrix is visible. */
#include "render/bodies/body_instance.h"

#include "course/geometry/body_geometry.h"
#include "render/gl/vertex_buffer.h"

#define MAX_STRETCH 3.0f /* a matrix that stretches more is scaled down, or one body could fill the view */
#define MAX_BODIES_WITH_BADGES 40 /* with more, the badges that name the faces would be clutter */

/* If the matrix has a NaN in it, the body is drawn unrotated, and annotations.c puts a warning beside it. */
static mat3s drawn_rotation(const FrameBody *body)
{
    float stretch = 0;
    for (int i = 0; i < 3; i++)
        stretch += glms_vec3_norm2(body->rotation.col[i]) / 3;
    stretch = sqrtf(stretch);
    if (!isfinite(stretch))
        return glms_mat3_identity();
    return stretch > MAX_STRETCH ? glms_mat3_scale(body->rotation, MAX_STRETCH / stretch) : body->rotation;
}

static mat3s with_columns_scaled(mat3s matrix, vec3s factors)
{
    for (int i = 0; i < 3; i++)
        matrix.col[i] = glms_vec3_scale(matrix.col[i], factors.raw[i]);
    return matrix;
}

static void note_where_it_is(DrawContext *context, const FrameBody *body, mat3s rotation)
{
    const vec3s half_size = body_half_size(body);
    const vec3s centre = glms_vec3_add(body->position, glms_mat3_mulv(rotation, body->box_centre));
    const mat3s sides = with_columns_scaled(rotation, half_size);
    const vec3s extent = glms_vec3_add(
        glms_vec3_abs(sides.col[0]), glms_vec3_add(glms_vec3_abs(sides.col[1]), glms_vec3_abs(sides.col[2])));
    draw_context_include(context, centre, glms_vec3_norm(extent));
    const vec3s screen_size = glms_vec3_scale(half_size, projection_scale(&context->projection, centre));
    /* For a sheet, only one of the three terms counts. */
    const float factor = body->shape == FRAME_MESH || body->shape == FRAME_SOFT ? 3 : 1;
    context->covered_area += factor * (screen_size.x * screen_size.y + screen_size.y * screen_size.z +
                                       screen_size.z * screen_size.x);
}

bool body_is_hatched(const FrameBody *body)
{
    return body->mass == 0 && body->colour == 0;
}

BodyInstance body_instance_of(DrawContext *context, const FrameBody *body, Colour colour, bool is_ghost)
{
    const Frame *frame = context->view->frame;
    const bool is_highlighted = body->id != 0 && body->id == context->view->highlighted;
    const bool has_badges = !frame->display.plain_bodies && frame->bodies.count <= MAX_BODIES_WITH_BADGES;
    const bool has_markings = body->shape != FRAME_BOX || has_badges;
    const bool is_capsule = body->shape == FRAME_CAPSULE && body->size.x > 0;
    const vec3s scale = shape_has_model(body->shape) ? glms_vec3_one()
                        : is_capsule                 ? glms_vec3_broadcast(body->size.x)
                                                     : body->size;
    const mat3s rotation = drawn_rotation(body);
    note_where_it_is(context, body, rotation);
    return (BodyInstance){
        .transform = with_columns_scaled(rotation, scale),
        .position = body->position,
        .colour = colour,
        .style = {body_is_hatched(body), is_highlighted, has_markings},
        .half_axis = is_capsule ? body->size.y / body->size.x : 0,
        .is_ghost = is_ghost,
        .depth = projection_depth(&context->projection, body->position),
    };
}

/* Groups the instances by mesh, so that each group is one draw call. Within a group the nearest come
 * first, so that no time is spent shading what they hide. */
static int compare_drawing_order(const void *first, const void *second)
{
    const BodyInstance *a = first, *b = second;
    if (a->is_ghost != b->is_ghost)
        return a->is_ghost - b->is_ghost;
    return a->mesh != b->mesh ? b->mesh - a->mesh : (a->depth > b->depth) - (a->depth < b->depth);
}

void body_instances_upload(GLuint buffer, BodyInstance *instances, size_t count)
{
    if (count > 0)
        qsort(instances, count, sizeof *instances, compare_drawing_order);
    buffer_upload(buffer, instances, count, sizeof *instances);
}

size_t body_instances_batch_end(const BodyInstance *instances, size_t count, size_t first)
{
    size_t end = first;
    while (end < count && instances[end].mesh == instances[first].mesh &&
           instances[end].is_ghost == instances[first].is_ghost)
        end++;
    return end;
}

void body_instances_apply(GLuint buffer, size_t first)
{
    static const VertexAttribute attributes[] = {
        {2, 3, offsetof(BodyInstance, transform.col[0])}, {3, 3, offsetof(BodyInstance, transform.col[1])},
        {4, 3, offsetof(BodyInstance, transform.col[2])}, {5, 3, offsetof(BodyInstance, position)},
        {6, AS_COLOUR, offsetof(BodyInstance, colour)},   {7, 3, offsetof(BodyInstance, style)},
        {8, 1, offsetof(BodyInstance, half_axis)},
    };
    vertex_layout_apply(&(VertexLayout){attributes, COUNT_OF(attributes), sizeof(BodyInstance), true}, buffer,
                        first);
}
