/* Takes each body apart into what can be drawn. Spheres, boxes and capsules become instances for body.glsl,
 * and so do a compound's pieces and a chain's particles. Whatever is made of triangles goes to draw_models.c.
 */
#include "render/bodies/draw_bodies.h"

#include "course/geometry/body_geometry.h"
#include "render/bodies/draw_models.h"
#include "render/gl/meshes.h"

#define CROWDED_BODY_COUNT 150.0f /* with more, spheres get coarser and ghosts get fainter */
#define MIN_BEAD_RADIUS 0.006f    /* in view radii */

struct BodyRenderer {
    GLuint sphere_programs[PASS_COUNT], box_programs[PASS_COUNT];
    Meshes meshes;
    GLuint buffer;
    LIST(BodyInstance) instances;
    ModelRenderer *models;
};

BodyRenderer *body_renderer_new(Quality quality, Problem *problem)
{
    BodyRenderer *bodies = NEW(BodyRenderer);
    bodies->meshes = meshes_new();
    bodies->models = model_renderer_new(quality);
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
    model_renderer_free(bodies->models);
    LIST_FREE(&bodies->instances);
    free(bodies);
}

static Colour colour_of(const FrameBody *body, bool is_plain)
{
    if (body_is_hatched(body))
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
    const int sphere = mesh_for_sphere(
        max_error_points / (body->size.x * projection_scale(&context->projection, body->position)));
    return body->shape == FRAME_CAPSULE ? sphere + LEVELS_OF_DETAIL : sphere;
}

static void add_simple_shape(BodyRenderer *bodies, DrawContext *context, const FrameBody *body, Colour colour,
                             bool is_ghost, bool may_have_markings)
{
    if (!position_is_drawable(body->position) || !position_is_drawable(body->size))
        return;
    BodyInstance instance = body_instance_of(context, body, colour, is_ghost);
    instance.mesh = mesh_of(body, context);
    instance.style[2] = may_have_markings ? instance.style[2] : 0;
    LIST_ADD(&bodies->instances, instance);
}

/* A soft body without a surface is drawn as beads. Particles do not turn, so they get no markings. */
static void add_beads(BodyRenderer *bodies, DrawContext *context, const Frame *frame, const FrameBody *body,
                      Colour colour, bool is_ghost)
{
    const Geometry *geometry = body_geometry(frame, body);
    const vec3s *particles = body_particles(frame, body);
    const vec3s *real = is_ghost ? ghost_counterpart_particles(context, body) : NULL;
    FrameBody bead = {
        .id = body->id, .colour = body->colour, .mass = body->mass, .rotation = glms_mat3_identity()};
    bead.size = glms_vec3_broadcast(
        fmaxf(geometry->particle_radius, MIN_BEAD_RADIUS * context->view->scene_scale.view_radius));
    for (size_t i = 0; i < geometry->vertices.count; i++) {
        bead.position = particles[i];
        const float opacity = ghost_opacity_of_particle(context, particles, real, i);
        if (opacity > 0)
            add_simple_shape(bodies, context, &bead, colour_faded(colour, opacity), is_ghost, false);
    }
}

static void add_body(BodyRenderer *bodies, DrawContext *context, const Frame *frame, const FrameBody *body,
                     Colour colour, bool is_ghost)
{
    if (!shape_has_model(body->shape)) {
        if (body->shape != FRAME_PLANE)
            add_simple_shape(bodies, context, body, colour, is_ghost, true);
        return;
    }
    const Geometry *geometry = body_geometry(frame, body);
    if (geometry->triangles.count > 0)
        model_renderer_add(bodies->models, context, frame, body, colour, is_ghost);
    else if (body->shape == FRAME_SOFT)
        add_beads(bodies, context, frame, body, colour, is_ghost);
    /* A piece has axes of its own, so a box's badges would not name those of the body. */
    FOR_EACH (const Piece, piece, &geometry->pieces) {
        const FrameBody part = body_of_piece(body, piece);
        add_simple_shape(bodies, context, &part, colour, is_ghost, part.shape != FRAME_BOX);
    }
}

/* How far a ghost is from the real body, in m. A turn counts only as far as it changes the outline. */
static float gap_between(const FrameBody *ghost, const FrameBody *counterpart)
{
    if (counterpart == NULL)
        return INFINITY;
    vec3s levers = glms_vec3_add(ghost->size, glms_vec3_abs(ghost->box_centre));
    if (ghost->shape == FRAME_CAPSULE)
        levers.x = levers.z = 0;
    float gap = glms_vec3_distance(ghost->position, counterpart->position);
    for (int i = 0; i < 3 && ghost->shape != FRAME_SPHERE; i++)
        gap += levers.raw[i] * glms_vec3_distance(ghost->rotation.col[i], counterpart->rotation.col[i]);
    return gap;
}

static void add_ghosts(BodyRenderer *bodies, DrawContext *context)
{
    FOR_EACH (const FrameBody, ghost, &context->view->ghost->bodies) {
        /* A soft body's ghost fades in particle by particle. */
        const float gap = ghost->shape == FRAME_SOFT
                              ? INFINITY
                              : gap_between(ghost, frame_body(context->view->frame, ghost->id));
        const float opacity = ghost_opacity(context, ghost->position, gap) / sqrtf(crowding(context));
        if (opacity > 0)
            add_body(bodies, context, context->view->ghost, ghost, colour_faded(palette.reference, opacity),
                     true);
    }
}

void body_renderer_prepare(BodyRenderer *bodies, DrawContext *context)
{
    const Frame *frame = context->view->frame;
    bodies->instances.count = 0;
    model_renderer_begin(bodies->models);
    FOR_EACH (const FrameBody, body, &frame->bodies)
        add_body(bodies, context, frame, body, colour_of(body, frame->display.plain_bodies), false);
    if (context->view->ghost != NULL)
        add_ghosts(bodies, context);
    body_instances_upload(bodies->buffer, bodies->instances.items, bodies->instances.count);
    model_renderer_upload(bodies->models);
}

/* Draws a run of instances that all use the same mesh. */
static void draw_batch(const BodyRenderer *bodies, Pass pass, size_t first, size_t count)
{
    const int mesh = bodies->instances.items[first].mesh;
    glUseProgram(mesh == MESH_BOX ? bodies->box_programs[pass] : bodies->sphere_programs[pass]);
    body_instances_apply(bodies->buffer, first);
    meshes_draw(&bodies->meshes, pass == PASS_SHADOW ? mesh_coarser_than(mesh) : mesh, count);
}

void body_renderer_draw(const BodyRenderer *bodies, Pass pass)
{
    const BodyInstance *instances = bodies->instances.items;
    glBindVertexArray(bodies->meshes.vertex_array);
    glEnable(GL_CULL_FACE);
    for (size_t first = 0, end; first < bodies->instances.count; first = end) {
        end = body_instances_batch_end(instances, bodies->instances.count, first);
        if (instances[first].is_ghost == (pass == PASS_GHOST))
            draw_batch(bodies, pass, first, end - first);
    }
    glDisable(GL_CULL_FACE);
    /* A terrain comes last, so that no time is spent shading what the other bodies hide of it. */
    model_renderer_draw(bodies->models, pass);
}

const char *body_renderer_problem(const BodyRenderer *bodies)
{
    return model_renderer_problem(bodies->models);
}
