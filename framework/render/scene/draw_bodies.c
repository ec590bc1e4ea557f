/* Turns each body into an instance for body.glsl. (gl/vertex_buffer.h explains instancing.)
 *
 * A body is drawn with the rotation matrix that the student's code made, whether that is right or wrong, so
 * that a wrong matrix is visible. */
#include "render/scene/draw_bodies.h"

#include "render/gl/meshes.h"

#define MAX_STRETCH 3.0f /* a matrix that stretches more is scaled down, or one body could fill the view */
#define MAX_BODIES_WITH_BADGES 40 /* with more, the badges that name the faces would be clutter */
#define CROWDED_BODY_COUNT 150.0f /* with more, spheres get coarser and ghosts get fainter */

typedef struct BodyInstance {
    mat3s transform; /* the rotation matrix, with its columns scaled by the half sizes */
    vec3s position;
    Colour colour;
    float style[3]; /* three flags, each 1 or 0: hatched, highlighted, has badges */

    /* The shader does not read these. They decide the order of drawing. */
    bool is_ghost;
    int mesh;
    float depth;
} BodyInstance;

struct BodyRenderer {
    GLuint sphere_programs[PASS_COUNT], box_programs[PASS_COUNT];
    Meshes meshes;
    GLuint buffer;
    LIST(BodyInstance) instances;
};

BodyRenderer *body_renderer_new(Quality quality, Problem *problem)
{
    BodyRenderer *bodies = NEW(BodyRenderer);
    bodies->meshes = meshes_new();
    glGenBuffers(1, &bodies->buffer);
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        bodies->sphere_programs[pass] = scene_program_new("body", quality, pass, "SPHERE", problem);
        bodies->box_programs[pass] = scene_program_new("body", quality, pass, "BOX", problem);
        if (bodies->sphere_programs[pass] == 0 || bodies->box_programs[pass] == 0) {
            body_renderer_free(bodies);
            return NULL;
        }
    }
    return bodies;
}

void body_renderer_free(BodyRenderer *bodies)
{
    if (bodies == NULL)
        return;
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        glDeleteProgram(bodies->sphere_programs[pass]);
        glDeleteProgram(bodies->box_programs[pass]);
    }
    glDeleteBuffers(1, &bodies->buffer);
    meshes_free(&bodies->meshes);
    LIST_FREE(&bodies->instances);
    free(bodies);
}

/* If the matrix has a NaN in it, the body is drawn unrotated, and annotations.c puts a warning beside it. */
static mat3s transform_of(const FrameBody *body)
{
    mat3s transform = body->rotation;
    float stretch = 0;
    for (int i = 0; i < 3; i++)
        stretch += glms_vec3_norm2(transform.col[i]) / 3;
    stretch = sqrtf(stretch);
    if (!isfinite(stretch))
        transform = glms_mat3_identity();
    else if (stretch > MAX_STRETCH)
        transform = glms_mat3_scale(transform, MAX_STRETCH / stretch);
    for (int i = 0; i < 3; i++)
        transform.col[i] = glms_vec3_scale(transform.col[i], body->size.raw[i]);
    return transform;
}

/* A fixed body is grey and hatched, unless the scene has given it a colour to draw attention to it. */
static bool is_hatched(const FrameBody *body)
{
    return body->mass == 0 && body->colour == 0;
}

static Colour colour_of(const FrameBody *body, bool is_plain)
{
    if (is_hatched(body))
        return palette.fixed;
    const Colour colour = palette_body(body->colour);
    return body->asleep && !is_plain ? colour_mix(colour, palette.sky, 0.45f) : colour;
}

/* 1 for an ordinary scene, and more for a crowded one. */
static float crowding(const DrawContext *context)
{
    return fmaxf(1, (float)context->view->frame->bodies.count / CROWDED_BODY_COUNT);
}

/* Chooses the level of detail: the smaller a sphere is on the screen, the fewer triangles it needs. */
static int mesh_of(const FrameBody *body, const DrawContext *context)
{
    if (body->shape == FRAME_BOX)
        return MESH_BOX;
    const float max_error_points = context->quality == QUALITY_FINE ? fminf(0.08f * crowding(context), 0.25f)
                                                                    : fminf(0.3f * crowding(context), 0.8f);
    return mesh_for_sphere(max_error_points /
                           (body->size.x * projection_scale(&context->projection, body->position)));
}

static void add_instance(BodyRenderer *bodies, DrawContext *context, const FrameBody *body, Colour colour,
                         bool is_ghost)
{
    if (body->shape == FRAME_PLANE || !position_is_drawable(body->position) ||
        !position_is_drawable(body->size))
        return;
    const bool is_highlighted = body->id != 0 && body->id == context->view->highlighted;
    const Frame *frame = context->view->frame;
    const bool has_badges = !frame->display.plain_bodies && frame->bodies.count <= MAX_BODIES_WITH_BADGES;
    const BodyInstance instance = {
        .transform = transform_of(body),
        .position = body->position,
        .colour = colour,
        .style = {is_hatched(body), is_highlighted, has_badges},
        .is_ghost = is_ghost,
        .mesh = mesh_of(body, context),
        .depth = projection_depth(&context->projection, body->position),
    };
    LIST_ADD(&bodies->instances, instance);

    const vec3s *sides = instance.transform.col;
    const vec3s extent = glms_vec3_add(glms_vec3_abs(sides[0]),
                                       glms_vec3_add(glms_vec3_abs(sides[1]), glms_vec3_abs(sides[2])));
    draw_context_include(context, body->position, glms_vec3_norm(extent));
    const vec3s screen_size =
        glms_vec3_scale(body->size, projection_scale(&context->projection, body->position));
    context->covered_area +=
        screen_size.x * screen_size.y + screen_size.y * screen_size.z + screen_size.z * screen_size.x;
}

/* How far a ghost is from the real body, in m. Rotation counts only for boxes, since it does not change a
 * sphere's outline. */
static float gap_between(const FrameBody *ghost, const FrameBody *counterpart)
{
    if (counterpart == NULL)
        return INFINITY;
    float gap = glms_vec3_distance(ghost->position, counterpart->position);
    for (int i = 0; i < 3 && ghost->shape == FRAME_BOX; i++)
        gap += ghost->size.raw[i] * glms_vec3_distance(ghost->rotation.col[i], counterpart->rotation.col[i]);
    return gap;
}

static void add_ghosts(BodyRenderer *bodies, DrawContext *context)
{
    FOR_EACH (const FrameBody, ghost, &context->view->ghost->bodies) {
        const float gap = gap_between(ghost, frame_body(context->view->frame, ghost->id));
        const float opacity = ghost_opacity(context, ghost->position, gap) / sqrtf(crowding(context));
        if (opacity > 0)
            add_instance(bodies, context, ghost, colour_faded(palette.reference, opacity), true);
    }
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

void body_renderer_prepare(BodyRenderer *bodies, DrawContext *context)
{
    bodies->instances.count = 0;
    FOR_EACH (const FrameBody, body, &context->view->frame->bodies)
        add_instance(bodies, context, body, colour_of(body, context->view->frame->display.plain_bodies),
                     false);
    if (context->view->ghost != NULL)
        add_ghosts(bodies, context);
    if (bodies->instances.count > 0)
        qsort(bodies->instances.items, bodies->instances.count, sizeof(BodyInstance), compare_drawing_order);
    buffer_upload(bodies->buffer, bodies->instances.items, bodies->instances.count, sizeof(BodyInstance));
}

/* Draws a run of instances that all use the same mesh. */
static void draw_batch(const BodyRenderer *bodies, Pass pass, size_t first, size_t count)
{
    static const VertexAttribute attributes[] = {
        {2, 3, offsetof(BodyInstance, transform.col[0])}, {3, 3, offsetof(BodyInstance, transform.col[1])},
        {4, 3, offsetof(BodyInstance, transform.col[2])}, {5, 3, offsetof(BodyInstance, position)},
        {6, AS_COLOUR, offsetof(BodyInstance, colour)},   {7, 3, offsetof(BodyInstance, style)},
    };
    const int mesh = bodies->instances.items[first].mesh;
    glUseProgram(mesh == MESH_BOX ? bodies->box_programs[pass] : bodies->sphere_programs[pass]);
    vertex_layout_apply(&(VertexLayout){attributes, COUNT_OF(attributes), sizeof(BodyInstance), true},
                        bodies->buffer, first);
    const bool use_coarser_mesh = pass == PASS_SHADOW && mesh > MESH_COARSEST_SPHERE;
    meshes_draw(&bodies->meshes, use_coarser_mesh ? mesh - 1 : mesh, count);
}

void body_renderer_draw(const BodyRenderer *bodies, Pass pass)
{
    const BodyInstance *instances = bodies->instances.items;
    glBindVertexArray(bodies->meshes.vertex_array);
    glEnable(GL_CULL_FACE);
    for (size_t first = 0, end = 0; first < bodies->instances.count; first = end) {
        while (end < bodies->instances.count && instances[end].mesh == instances[first].mesh &&
               instances[end].is_ghost == instances[first].is_ghost)
            end++;
        if (instances[first].is_ghost == (pass == PASS_GHOST))
            draw_batch(bodies, pass, first, end - first);
    }
    glDisable(GL_CULL_FACE);
}
