/* Chooses each link's appearance and level of detail, and turns it into an instance for link.glsl. */
#include "render/scene/draw_links.h"

#include "course/geometry/body_geometry.h"
#include "render/gl/vertex_buffer.h"

#define MIN_COIL_RADIUS 1.6f     /* points; a thinner coil is drawn as a straight line */
#define MAX_LINKS_WITH_COILS 120 /* with more, as in a cloth, the coils would blur together */
#define MAX_TURNS 14.0f

typedef struct LinkInstance {
    vec3s from, to;
    vec3s sag;                 /* m; how far the middle hangs away from the straight line */
    float radius, coil_radius; /* m */
    float turns;               /* of a spring's coil */
    float strands;             /* how many twists are drawn along a rope */
    Colour colour;
} LinkInstance;

/* The links in a batch have the same number of segments, and are drawn in one call. */
typedef enum Batch {
    BATCH_STRAIGHT,
    BATCH_SLACK,
    BATCH_COILED,
    BATCH_SKETCH,
    BATCH_STRAIGHT_GHOST,
    BATCH_SLACK_GHOST,
    BATCH_COUNT
} Batch;

struct LinkRenderer {
    GLuint programs[PASS_COUNT];
    GLuint vertex_array, buffers[BATCH_COUNT];
    Quality quality;
    LIST(LinkInstance) instances[BATCH_COUNT];
};

LinkRenderer *link_renderer_new(Quality quality, Problem *problem)
{
    LinkRenderer *links = NEW(LinkRenderer);
    links->quality = quality;
    glGenVertexArrays(1, &links->vertex_array);
    glGenBuffers(BATCH_COUNT, links->buffers);
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        links->programs[pass] = scene_program_new("link", quality, pass, "LINK", problem);
        if (links->programs[pass] == 0) {
            link_renderer_free(links);
            return NULL;
        }
    }
    return links;
}

void link_renderer_free(LinkRenderer *links)
{
    if (links == NULL)
        return;
    for (Pass pass = 0; pass < PASS_COUNT; pass++)
        glDeleteProgram(links->programs[pass]);
    for (Batch batch = 0; batch < BATCH_COUNT; batch++)
        LIST_FREE(&links->instances[batch]);
    glDeleteBuffers(BATCH_COUNT, links->buffers);
    glDeleteVertexArrays(1, &links->vertex_array);
    free(links);
}

/* A slack rope is drawn as a parabola of about the rope's length. It also bows a little sideways, because
 * otherwise the slack would be invisible in a rope that hangs straight down. */
static vec3s sag_of(const FrameLink *rope)
{
    const float span = glms_vec3_distance(rope->from, rope->to), length = rope->rest_length;
    /* A taut rope's span may be slightly less than its length, and the square root would magnify that. */
    const float slack_length = 0.997f * length;
    if (!(span < slack_length) || !isfinite(length))
        return glms_vec3_zero();
    const float depth =
        sqrtf(slack_length * slack_length - span * span) / 2 * glm_lerp(1, 0.866f, span / length);
    const vec3s horizontal = {{rope->to.x - rope->from.x, 0, rope->to.z - rope->from.z}};
    const float steepness = fabsf(rope->to.y - rope->from.y) / length;
    const float toward_low_end = rope->to.y > rope->from.y ? 1.0f : -1.0f;
    const vec3s sideways = glms_vec3_scale_as(glms_vec3_muladds(GLMS_XUP, 0.01f * length, horizontal),
                                              toward_low_end * 0.7f * steepness);
    return glms_vec3_scale_as(glms_vec3_sub(sideways, GLMS_YUP), depth);
}

/* Thicknesses are relative to the size of the scene, so links look the same in large and small scenes. */
static LinkInstance instance_of(const FrameLink *link, const DrawContext *context)
{
    const float view_radius = context->view->scene_scale.view_radius;
    LinkInstance instance = {.from = link->from, .to = link->to};
    if (link->kind == FRAME_ROD) {
        instance.radius = 0.0042f * view_radius;
        instance.colour = palette.rod;
    } else if (link->kind == FRAME_ROPE) {
        instance.radius = 0.0028f * view_radius;
        instance.sag = sag_of(link);
        instance.strands = fminf(link->rest_length / (5 * instance.radius), 500);
        instance.colour = palette.rope;
    } else {
        const float length = link->rest_length > 0 ? link->rest_length : 0.2f * view_radius;
        instance.coil_radius = fminf(0.075f * length, 0.013f * view_radius);
        instance.radius = fmaxf(0.17f * instance.coil_radius, 0.0012f * view_radius);
        instance.turns = fminf(roundf(0.5f * length / instance.coil_radius), MAX_TURNS);
        instance.colour = palette.spring;
        if (context->view->frame->links.count > MAX_LINKS_WITH_COILS ||
            instance.coil_radius * projection_scale(&context->projection, link->from) < MIN_COIL_RADIUS)
            instance.coil_radius = instance.turns = 0;
    }
    return instance;
}

static void add_instance(LinkRenderer *links, DrawContext *context, LinkInstance instance, bool is_ghost)
{
    if (!position_is_drawable(instance.from) || !position_is_drawable(instance.to) ||
        !position_is_drawable(instance.sag))
        return;
    const float sag = glms_vec3_norm(instance.sag);
    const Batch batch = instance.turns > 0 ? BATCH_COILED
                        : is_ghost         ? (sag > 0 ? BATCH_SLACK_GHOST : BATCH_STRAIGHT_GHOST)
                                           : (sag > 0 ? BATCH_SLACK : BATCH_STRAIGHT);
    LIST_ADD(&links->instances[batch], instance);
    draw_context_include(context, instance.from, instance.radius + instance.coil_radius + sag);
    draw_context_include(context, instance.to, instance.radius + instance.coil_radius + sag);
}

/* A ghost's link is a thin line, because a second set of coils would be hard to tell from the first. */
static void add_ghosts(LinkRenderer *links, DrawContext *context)
{
    const Frame *frame = context->view->frame, *ghost = context->view->ghost;
    for (size_t i = 0; i < ghost->links.count; i++) {
        const FrameLink *link = &ghost->links.items[i];
        if (link_is_joint(link))
            continue;
        const FrameLink *counterpart = i < frame->links.count ? &frame->links.items[i] : NULL;
        const float gap = counterpart == NULL ? INFINITY
                                              : glms_vec3_distance(link->from, counterpart->from) +
                                                    glms_vec3_distance(link->to, counterpart->to);
        const float opacity = ghost_opacity(context, link->from, gap / 2);
        const LinkInstance instance = {.from = link->from,
                                       .to = link->to,
                                       .sag = link->kind == FRAME_ROPE ? sag_of(link) : glms_vec3_zero(),
                                       .radius = ghost->links.count > MAX_LINKS_WITH_COILS
                                                     ? 0
                                                     : 0.0018f * context->view->scene_scale.view_radius,
                                       .colour = colour_faded(palette.reference, opacity)};
        if (opacity > 0)
            add_instance(links, context, instance, true);
    }
}

/* A body that hangs from a joint outside it would seem to float, so an arm is drawn from its centre. */
static void add_arm(LinkRenderer *links, DrawContext *context, int id, vec3s anchor)
{
    const FrameBody *body = frame_body(context->view->frame, id);
    if (body == NULL || body->mass == 0)
        return;
    const float view_radius = context->view->scene_scale.view_radius;
    const vec3s local =
        glms_mat3_mulv(glms_mat3_transpose(body->rotation), glms_vec3_sub(anchor, body->position));
    const vec3s outside =
        glms_vec3_sub(glms_vec3_abs(glms_vec3_sub(local, body->box_centre)), body_half_size(body));
    if (glms_vec3_max(outside) > 0.005f * view_radius)
        add_instance(
            links, context,
            instance_of(&(FrameLink){.kind = FRAME_ROD, .from = body->position, .to = anchor}, context),
            false);
}

static void add_link(LinkRenderer *links, DrawContext *context, const FrameLink *link)
{
    if (!link_is_joint(link)) {
        add_instance(links, context, instance_of(link, context), false);
        return;
    }
    add_arm(links, context, link->body_a, link->from);
    add_arm(links, context, link->body_b, link->to);
}

/* Joins the beads that draw_bodies.c draws for a chain. */
static void add_chains(LinkRenderer *links, DrawContext *context, const Frame *frame, bool is_ghost)
{
    const float min_radius = 0.0022f * context->view->scene_scale.view_radius;
    FOR_EACH (const FrameBody, body, &frame->bodies) {
        if (body->shape != FRAME_SOFT)
            continue;
        const Geometry *geometry = body_geometry(frame, body);
        const vec3s *particles = body_particles(frame, body);
        const vec3s *real = is_ghost ? ghost_counterpart_particles(context, body) : NULL;
        const Colour colour =
            is_ghost ? palette.reference : colour_mix(palette_body(body->colour), palette.ink, 0.35f);
        FOR_EACH (const Edge, edge, &geometry->edges) {
            const float opacity = ghost_opacity_of_particle(context, particles, real, edge->ends[1]);
            const LinkInstance instance = {.from = particles[edge->ends[0]],
                                           .to = particles[edge->ends[1]],
                                           .radius = fmaxf(0.3f * geometry->particle_radius, min_radius),
                                           .colour = colour_faded(colour, opacity)};
            if (opacity > 0)
                add_instance(links, context, instance, is_ghost);
        }
    }
}

/* The lines that a scene sketches are drawn like links, so that they can pass behind a body. */
static void add_sketch_lines(LinkRenderer *links, DrawContext *context)
{
    FOR_EACH (const FrameMark, mark, &context->view->frame->marks) {
        if (mark->kind != FRAME_LINE || !position_is_drawable(mark->from) || !position_is_drawable(mark->to))
            continue;
        LIST_ADD(&links->instances[BATCH_SKETCH],
                 (LinkInstance){.from = mark->from, .to = mark->to, .colour = palette.spring});
        draw_context_include(context, mark->from, 0);
        draw_context_include(context, mark->to, 0);
    }
}

void link_renderer_prepare(LinkRenderer *links, DrawContext *context)
{
    for (Batch batch = 0; batch < BATCH_COUNT; batch++)
        links->instances[batch].count = 0;
    FOR_EACH (const FrameLink, link, &context->view->frame->links)
        add_link(links, context, link);
    add_chains(links, context, context->view->frame, false);
    add_sketch_lines(links, context);
    if (context->view->ghost != NULL) {
        add_ghosts(links, context);
        add_chains(links, context, context->view->ghost, true);
    }
    for (Batch batch = 0; batch < BATCH_COUNT; batch++)
        buffer_upload(links->buffers[batch], links->instances[batch].items, links->instances[batch].count,
                      sizeof(LinkInstance));
}

static bool is_in_pass(Batch batch, Pass pass)
{
    if (batch == BATCH_SKETCH)
        return pass == PASS_LIT;
    return (batch == BATCH_STRAIGHT_GHOST || batch == BATCH_SLACK_GHOST) == (pass == PASS_GHOST);
}

static int segments_of(Batch batch, Quality quality)
{
    if (batch == BATCH_COILED)
        return quality == QUALITY_FINE ? 400 : 150;
    return batch == BATCH_SLACK || batch == BATCH_SLACK_GHOST ? 20 : 1;
}

void link_renderer_draw(const LinkRenderer *links, Pass pass)
{
    static const VertexAttribute attributes[] = {{0, 3, offsetof(LinkInstance, from)},
                                                 {1, 3, offsetof(LinkInstance, to)},
                                                 {2, 3, offsetof(LinkInstance, sag)},
                                                 {3, 4, offsetof(LinkInstance, radius)},
                                                 {4, AS_COLOUR, offsetof(LinkInstance, colour)}};
    glBindVertexArray(links->vertex_array);
    glUseProgram(links->programs[pass]);
    for (Batch batch = 0; batch < BATCH_COUNT; batch++) {
        if (links->instances[batch].count == 0 || !is_in_pass(batch, pass))
            continue;
        const int segments = segments_of(batch, links->quality);
        glUniform1i(glGetUniformLocation(links->programs[pass], "segments"), segments);
        vertex_layout_apply(&(VertexLayout){attributes, COUNT_OF(attributes), sizeof(LinkInstance), true},
                            links->buffers[batch], 0);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * (segments + 1),
                              (GLsizei)links->instances[batch].count);
    }
}
