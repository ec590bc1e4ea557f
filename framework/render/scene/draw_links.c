/* Chooses each link's look and degree of detail; wire.glsl bends the ribbon. */
#include "render/scene/draw_links.h"

#define SMALLEST_COIL 1.6f /* points of radius; a finer coil is drawn as a plain wire */
#define MAX_COILS 120      /* with more links than this, as in a cloth, coils would be a blur */
#define MAX_TURNS 14.0f

typedef struct Wire {
    vec3s from, to;
    vec3s sag;                 /* m, of the middle from the straight line */
    float radius, coil_radius; /* m */
    float turns, strands;
    Colour colour;
} Wire;

/* Links that are drawn together, with the same number of segments. */
typedef enum Batch {
    BATCH_STRAIGHT,
    BATCH_SLACK,
    BATCH_COILED,
    BATCH_SKETCH,
    BATCH_STRAIGHT_GHOST,
    BATCH_SLACK_GHOST,
    BATCH_COUNT
} Batch;

struct Wires {
    GLuint programs[PASS_COUNT];
    GLuint vertex_array, buffers[BATCH_COUNT];
    Quality quality;
    LIST(Wire) placed[BATCH_COUNT];
};

Wires *wires_new(Quality quality, Problem *problem)
{
    Wires *wires = NEW(Wires);
    wires->quality = quality;
    glGenVertexArrays(1, &wires->vertex_array);
    glGenBuffers(BATCH_COUNT, wires->buffers);
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        wires->programs[pass] = stage_program("wire", quality, pass, "WIRE", problem);
        if (wires->programs[pass] == 0) {
            wires_free(wires);
            return NULL;
        }
    }
    return wires;
}

void wires_free(Wires *wires)
{
    if (wires == NULL)
        return;
    for (Pass pass = 0; pass < PASS_COUNT; pass++)
        glDeleteProgram(wires->programs[pass]);
    for (Batch batch = 0; batch < BATCH_COUNT; batch++)
        LIST_FREE(&wires->placed[batch]);
    glDeleteBuffers(BATCH_COUNT, wires->buffers);
    glDeleteVertexArrays(1, &wires->vertex_array);
    free(wires);
}

/* A parabola about as long as the rope. It bows a little sideways too, or the slack in a rope that
 * hangs straight down would not show. */
static vec3s sag_of(const FrameLink *rope)
{
    const float span = glms_vec3_distance(rope->from, rope->to), length = rope->rest_length;
    /* A taut rope's span may be a hair short of its length, which the square root would magnify. */
    const float slack_length = 0.997f * length;
    if (!(span < slack_length) || !isfinite(length))
        return glms_vec3_zero();
    const float depth =
        sqrtf(slack_length * slack_length - span * span) / 2 * glm_lerp(1, 0.866f, span / length);
    const vec3s level = {{rope->to.x - rope->from.x, 0, rope->to.z - rope->from.z}};
    const float steepness = fabsf(rope->to.y - rope->from.y) / length;
    const float toward_low_end = rope->to.y > rope->from.y ? 1.0f : -1.0f;
    const vec3s sideways = glms_vec3_scale_as(glms_vec3_muladds(GLMS_XUP, 0.01f * length, level),
                                              toward_low_end * 0.7f * steepness);
    return glms_vec3_scale_as(glms_vec3_sub(sideways, GLMS_YUP), depth);
}

/* Thicknesses follow the size of the scene, so that a link looks the same in a large and a small one. */
static Wire wire_of(const FrameLink *link, const Stage *stage)
{
    const float reach = stage->view->scenery.reach;
    Wire wire = {.from = link->from, .to = link->to};
    if (link->kind == FRAME_ROD) {
        wire.radius = 0.0042f * reach;
        wire.colour = palette.rod;
    } else if (link->kind == FRAME_ROPE) {
        wire.radius = 0.0028f * reach;
        wire.sag = sag_of(link);
        wire.strands = fminf(link->rest_length / (5 * wire.radius), 500);
        wire.colour = palette.rope;
    } else {
        const float length = link->rest_length > 0 ? link->rest_length : 0.2f * reach;
        wire.coil_radius = fminf(0.075f * length, 0.013f * reach);
        wire.radius = fmaxf(0.17f * wire.coil_radius, 0.0012f * reach);
        wire.turns = fminf(roundf(0.5f * length / wire.coil_radius), MAX_TURNS);
        wire.colour = palette.spring;
        if (stage->view->frame->links.count > MAX_COILS ||
            wire.coil_radius * lens_scale(&stage->lens, link->from) < SMALLEST_COIL)
            wire.coil_radius = wire.turns = 0;
    }
    return wire;
}

static void place(Wires *wires, Stage *stage, Wire wire, bool is_ghost)
{
    if (!place_is_drawable(wire.from) || !place_is_drawable(wire.to) || !place_is_drawable(wire.sag))
        return;
    const float sag = glms_vec3_norm(wire.sag);
    const Batch batch = wire.turns > 0 ? BATCH_COILED
                        : is_ghost     ? (sag > 0 ? BATCH_SLACK_GHOST : BATCH_STRAIGHT_GHOST)
                                       : (sag > 0 ? BATCH_SLACK : BATCH_STRAIGHT);
    LIST_ADD(&wires->placed[batch], wire);
    stage_include(stage, wire.from, wire.radius + wire.coil_radius + sag);
    stage_include(stage, wire.to, wire.radius + wire.coil_radius + sag);
}

/* A ghost's link is a thin line: a second set of coils would be hard to tell from the first. */
static void place_ghosts(Wires *wires, Stage *stage)
{
    const Frame *frame = stage->view->frame, *ghost = stage->view->ghost;
    for (size_t i = 0; i < ghost->links.count; i++) {
        const FrameLink *link = &ghost->links.items[i];
        const FrameLink *twin = i < frame->links.count ? &frame->links.items[i] : NULL;
        const float gap = twin == NULL ? INFINITY
                                       : glms_vec3_distance(link->from, twin->from) +
                                             glms_vec3_distance(link->to, twin->to);
        const float strength = stage_ghost_strength(stage, link->from, gap / 2);
        const Wire wire = {.from = link->from,
                           .to = link->to,
                           .sag = link->kind == FRAME_ROPE ? sag_of(link) : glms_vec3_zero(),
                           .radius =
                               ghost->links.count > MAX_COILS ? 0 : 0.0018f * stage->view->scenery.reach,
                           .colour = colour_faded(palette.reference, strength)};
        if (strength > 0)
            place(wires, stage, wire, true);
    }
}

/* The sketch's lines are wires too, so that a path may pass behind a body. */
static void place_sketch(Wires *wires, Stage *stage)
{
    FOR_EACH (const FrameMark, mark, &stage->view->frame->marks) {
        if (mark->kind != FRAME_LINE || !place_is_drawable(mark->from) || !place_is_drawable(mark->to))
            continue;
        LIST_ADD(&wires->placed[BATCH_SKETCH],
                 (Wire){.from = mark->from, .to = mark->to, .colour = palette.spring});
        stage_include(stage, mark->from, 0);
        stage_include(stage, mark->to, 0);
    }
}

void wires_place(Wires *wires, Stage *stage)
{
    for (Batch batch = 0; batch < BATCH_COUNT; batch++)
        wires->placed[batch].count = 0;
    FOR_EACH (const FrameLink, link, &stage->view->frame->links)
        place(wires, stage, wire_of(link, stage), false);
    place_sketch(wires, stage);
    if (stage->view->ghost != NULL)
        place_ghosts(wires, stage);
    for (Batch batch = 0; batch < BATCH_COUNT; batch++)
        buffer_fill(wires->buffers[batch], wires->placed[batch].items, wires->placed[batch].count,
                    sizeof(Wire));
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

void wires_draw(const Wires *wires, Pass pass)
{
    static const Attribute attributes[] = {{0, 3, offsetof(Wire, from)},
                                           {1, 3, offsetof(Wire, to)},
                                           {2, 3, offsetof(Wire, sag)},
                                           {3, 4, offsetof(Wire, radius)},
                                           {4, 0, offsetof(Wire, colour)}};
    glBindVertexArray(wires->vertex_array);
    glUseProgram(wires->programs[pass]);
    for (Batch batch = 0; batch < BATCH_COUNT; batch++) {
        if (wires->placed[batch].count == 0 || !is_in_pass(batch, pass))
            continue;
        const int segments = segments_of(batch, wires->quality);
        glUniform1i(glGetUniformLocation(wires->programs[pass], "segments"), segments);
        layout_apply(&(Layout){attributes, COUNT_OF(attributes), sizeof(Wire), true}, wires->buffers[batch],
                     0);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 2 * (segments + 1), (GLsizei)wires->placed[batch].count);
    }
}
