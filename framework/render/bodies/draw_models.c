/* A rigid model's triangles are given to OpenGL once, and kept for as long as the model is being drawn. A
 * soft body's triangles move, so they are given to it again for each view. */
#include "render/bodies/draw_models.h"

#include "course/geometry/body_geometry.h"
#include "render/bodies/facets.h"
#include "render/gl/vertex_buffer.h"

#define ROUND_HULL_TRIANGLES 60
#define MAX_IDLE_VIEWS 8      /* a mesh that has not been drawn for this many views is freed */
#define MAX_AREA_GROWTH 4.0f  /* see stride_of_stretched_triangles() */
#define MIN_SHOWN_STRETCHED 8 /* likewise */

/* The variants of model.glsl. */
typedef enum Look {
    LOOK_HULL,
    LOOK_MESH,
    LOOK_SOFT,
    LOOK_COUNT
} Look;

/* A model as OpenGL has it. All the rigid bodies with that model share one, but each soft body needs its own.
 */
typedef struct ModelMesh {
    Model *model;
    Look look;
    Facets facets; /* kept only for a soft body */
    GLuint vertex_array, buffer;
    size_t corner_count; /* in the buffer */
    int idle_views;      /* 0 if the current view draws it */
} ModelMesh;

struct ModelRenderer {
    Quality quality;
    GLuint programs[LOOK_COUNT][PASS_COUNT];
    Problem problem;
    LIST(ModelMesh) meshes;
    LIST(BodyInstance) instances; /* each one's `mesh` is an index into `meshes` */
    GLuint instance_buffer;
    LIST(Corner) drawable; /* room for a soft body's corners */
};

ModelRenderer *model_renderer_new(Quality quality)
{
    ModelRenderer *models = NEW(ModelRenderer);
    models->quality = quality;
    glGenBuffers(1, &models->instance_buffer);
    return models;
}

static void mesh_free(ModelMesh *mesh)
{
    glDeleteVertexArrays(1, &mesh->vertex_array);
    glDeleteBuffers(1, &mesh->buffer);
    facets_free(&mesh->facets);
    model_release(mesh->model);
}

void model_renderer_free(ModelRenderer *models)
{
    for (Look look = 0; look < LOOK_COUNT; look++)
        for (Pass pass = 0; pass < PASS_COUNT; pass++)
            glDeleteProgram(models->programs[look][pass]);
    FOR_EACH (ModelMesh, mesh, &models->meshes)
        mesh_free(mesh);
    glDeleteBuffers(1, &models->instance_buffer);
    LIST_FREE(&models->meshes);
    LIST_FREE(&models->instances);
    LIST_FREE(&models->drawable);
    free(models);
}

void model_renderer_begin(ModelRenderer *models)
{
    size_t kept = 0;
    FOR_EACH (ModelMesh, mesh, &models->meshes)
        if (++mesh->idle_views > MAX_IDLE_VIEWS)
            mesh_free(mesh);
        else
            models->meshes.items[kept++] = *mesh;
    models->meshes.count = kept;
    models->instances.count = 0;
}

static Look look_of(FrameShape shape)
{
    return shape == FRAME_SOFT ? LOOK_SOFT : shape == FRAME_MESH ? LOOK_MESH : LOOK_HULL;
}

static void upload_corners(ModelMesh *mesh, const Corner *corners, size_t count)
{
    buffer_upload(mesh->buffer, corners, count, sizeof *corners);
    mesh->corner_count = count;
}

static ModelMesh mesh_new(Model *model, FrameShape shape)
{
    static const VertexAttribute attributes[] = {{0, 3, offsetof(Corner, position)},
                                                 {1, 3, offsetof(Corner, normal)},
                                                 {9, 3, offsetof(Corner, pattern)},
                                                 {10, AS_COLOUR, offsetof(Corner, lines)}};
    ModelMesh mesh = {.model = model_hold(model), .look = look_of(shape), .facets = facets_of(model, shape)};
    glGenVertexArrays(1, &mesh.vertex_array);
    glGenBuffers(1, &mesh.buffer);
    glBindVertexArray(mesh.vertex_array);
    vertex_layout_apply(&(VertexLayout){attributes, COUNT_OF(attributes), sizeof(Corner), false}, mesh.buffer,
                        0);
    if (shape != FRAME_SOFT) {
        upload_corners(&mesh, mesh.facets.corners.items, mesh.facets.corners.count);
        facets_free(&mesh.facets);
    }
    return mesh;
}

static ModelMesh *mesh_for(ModelRenderer *models, Model *model, FrameShape shape)
{
    FOR_EACH (ModelMesh, mesh, &models->meshes)
        if (mesh->model == model && mesh->look == look_of(shape) &&
            (shape != FRAME_SOFT || mesh->idle_views > 0))
            return mesh;
    LIST_ADD(&models->meshes, mesh_new(model, shape));
    return &models->meshes.items[models->meshes.count - 1];
}

static bool is_drawable(const Corner *first)
{
    return position_is_drawable(first[0].position) && position_is_drawable(first[1].position) &&
           position_is_drawable(first[2].position);
}

/* When a cloth blows up, each of its thousands of triangles may fill the view, and drawing them all would
 * take minutes without a graphics card. So of those that are larger than `max_area`, only every n-th is
 * drawn. This returns n, which is 1 unless the cloth as a whole has grown beyond that. */
static size_t stride_of_stretched_triangles(const Facets *facets, float max_area)
{
    double total = 0, allowed = 0, stretched = 0;
    for (const Corner *first = facets->corners.items; first < facets->corners.items + facets->corners.count;
         first += 3) {
        const float area = is_drawable(first) ? facet_area(first) : 0;
        total += (double)area;
        allowed += (double)max_area;
        stretched += area > max_area;
    }
    return (size_t)fmax(1, fmin(ceil(total / allowed), stretched / MIN_SHOWN_STRETCHED));
}

/* `real` is NULL, unless this is a ghost that has a counterpart. */
static void upload_soft_body(ModelRenderer *models, DrawContext *context, ModelMesh *mesh,
                             const vec3s *particles, const vec3s *real)
{
    const Geometry *geometry = &mesh->model->geometry;
    facets_move(&mesh->facets, mesh->model, particles);
    const float view_area = glm_pow2(context->view->scene_scale.view_radius);
    const float max_area =
        fmaxf(MAX_AREA_GROWTH * mesh->facets.area, view_area) / (float)geometry->triangles.count;
    const size_t stride = stride_of_stretched_triangles(&mesh->facets, max_area);
    context->has_blown_up_body = context->has_blown_up_body || stride > 1;
    size_t stretched = 0;
    models->drawable.count = 0;
    for (size_t triangle = 0; triangle < geometry->triangles.count; triangle++) {
        const Corner *first = &mesh->facets.corners.items[3 * triangle];
        if (!is_drawable(first) || (stride > 1 && facet_area(first) > max_area && stretched++ % stride != 0))
            continue;
        for (size_t i = 0; i < 3; i++) {
            Corner corner = first[i];
            const size_t particle = geometry->triangles.items[triangle].corners[i];
            if (real != NULL)
                corner.lines =
                    colour_faded(corner.lines, ghost_opacity_of_particle(context, particles, real, particle));
            LIST_ADD(&models->drawable, corner);
        }
    }
    upload_corners(mesh, models->drawable.items, models->drawable.count);
}

/* The particles are in world axes already. If some of them are lost, the rest could be anywhere. */
static BodyInstance instance_of_soft_body(DrawContext *context, FrameBody body, Colour colour, bool is_ghost)
{
    body.box_centre = glms_vec3_add(body.position, body.box_centre);
    body.position = glms_vec3_zero();
    body.rotation = glms_mat3_identity();
    if (!position_is_drawable(body.box_centre) || !position_is_drawable(body.size)) {
        body.box_centre = context->projection.eye;
        body.size = glms_vec3_broadcast(10 * context->view->camera.distance);
    }
    return body_instance_of(context, &body, colour, is_ghost);
}

void model_renderer_add(ModelRenderer *models, DrawContext *context, const Frame *frame,
                        const FrameBody *body, Colour colour, bool is_ghost)
{
    const bool is_soft = body->shape == FRAME_SOFT;
    if (!is_soft && !position_is_drawable(body->position))
        return;
    ModelMesh *mesh = mesh_for(models, model_set_find(&frame->models, body->model), body->shape);
    mesh->idle_views = 0;
    if (is_soft)
        upload_soft_body(models, context, mesh, body_particles(frame, body),
                         is_ghost ? ghost_counterpart_particles(context, body) : NULL);
    BodyInstance instance = is_soft ? instance_of_soft_body(context, *body, colour, is_ghost)
                                    : body_instance_of(context, body, colour, is_ghost);
    /* A wheel looks the same however it has turned, unless it gets patches as a sphere does. */
    const bool is_round =
        body->shape == FRAME_HULL && mesh->model->geometry.triangles.count >= ROUND_HULL_TRIANGLES;
    instance.style[2] = is_round;
    instance.mesh = (int)(mesh - models->meshes.items);
    LIST_ADD(&models->instances, instance);
}

static void compile_if_needed(ModelRenderer *models, Look look, Pass pass)
{
    static const char *const variants[LOOK_COUNT] = {"HULL", "MESH", "SOFT"};
    if (models->programs[look][pass] == 0 && models->problem.message[0] == '\0')
        models->programs[look][pass] =
            scene_program_new("model", models->quality, pass, variants[look], &models->problem);
}

static bool is_in_pass(const BodyInstance *instance, Pass pass)
{
    return instance->is_ghost == (pass == PASS_GHOST);
}

void model_renderer_upload(ModelRenderer *models)
{
    body_instances_upload(models->instance_buffer, models->instances.items, models->instances.count);
    FOR_EACH (const BodyInstance, instance, &models->instances)
        for (Pass pass = 0; pass < PASS_COUNT; pass++)
            if (is_in_pass(instance, pass))
                compile_if_needed(models, models->meshes.items[instance->mesh].look, pass);
}

/* Nobody sees the inside of a hull, so its triangles that face away need not be drawn (back-face culling).
 * But a wrong matrix may mirror it, which turns it inside out. */
static bool can_cull(Look look, const BodyInstance *instances, size_t count)
{
    bool can = look == LOOK_HULL;
    for (size_t i = 0; can && i < count; i++)
        can = glms_mat3_det(instances[i].transform) > 0;
    return can;
}

void model_renderer_draw(const ModelRenderer *models, Pass pass)
{
    const BodyInstance *instances = models->instances.items;
    for (size_t first = 0, end; first < models->instances.count; first = end) {
        end = body_instances_batch_end(instances, models->instances.count, first);
        const ModelMesh *mesh = &models->meshes.items[instances[first].mesh];
        if (!is_in_pass(&instances[first], pass) || models->programs[mesh->look][pass] == 0)
            continue;
        if (can_cull(mesh->look, &instances[first], end - first))
            glEnable(GL_CULL_FACE);
        glUseProgram(models->programs[mesh->look][pass]);
        glBindVertexArray(mesh->vertex_array);
        body_instances_apply(models->instance_buffer, first);
        glDrawArraysInstanced(GL_TRIANGLES, 0, (GLsizei)mesh->corner_count, (GLsizei)(end - first));
        glDisable(GL_CULL_FACE);
    }
}

const char *model_renderer_problem(const ModelRenderer *models)
{
    return models->problem.message;
}
