/* The planes of a frame, and the part of the screen that its bodies take up. */
#include "render/scene/draw_context.h"

#include <stdio.h>

/* A ghost closer than the first of these to its twin would only blur it; by the second it shows fully. */
#define GHOST_HIDDEN_WITHIN 1.5f /* points */
#define GHOST_PLAIN_FROM 4.0f    /* points */

vec3s vector_of_colour(Colour colour)
{
    return glms_vec3_divs((vec3s){{colour.red, colour.green, colour.blue}}, 255);
}

float plane_height(Plane plane, vec3s place)
{
    return glms_vec3_dot(plane.normal, place) + plane.offset;
}

bool plane_is_level(Plane plane)
{
    return plane.normal.y > 0.99999f;
}

Stage stage_of(const View *view, Rect area, Quality quality)
{
    const Bounds empty = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    Stage stage = {.view = view,
                   .lens = camera_lens(&view->camera, area),
                   .quality = quality,
                   .floor_height = view->scenery.floor_height,
                   .on_screen = empty,
                   .in_sunlight = empty};
    stage.floor_radius =
        fmaxf(2.2f * view->scenery.reach, 1.4f * glms_vec3_distance(stage.lens.eye, view->scenery.centre));
    bool has_floor = false;
    FOR_EACH (const FrameBody, body, &view->frame->bodies) {
        if (body->shape != FRAME_PLANE || stage.plane_count == MAX_PLANES ||
            !place_is_drawable(body->position) || !(fabsf(glms_vec3_norm(body->size) - 1) < 0.01f))
            continue;
        const Plane plane = {body->size, -glms_vec3_dot(body->size, body->position)};
        stage.planes[stage.plane_count++] = plane;
        if (plane_is_level(plane) && (!has_floor || body->position.y > stage.floor_height)) {
            stage.floor_height = body->position.y;
            has_floor = true;
        }
    }
    return stage;
}

static void grow(Bounds *bounds, Point centre, float radius)
{
    bounds->lowest =
        (Point){fminf(bounds->lowest.x, centre.x - radius), fminf(bounds->lowest.y, centre.y - radius)};
    bounds->highest =
        (Point){fmaxf(bounds->highest.x, centre.x + radius), fmaxf(bounds->highest.y, centre.y + radius)};
}

void stage_include(Stage *stage, vec3s place, float radius)
{
    grow(&stage->in_sunlight, (Point){glms_vec3_dot(place, SUN_RIGHT), glms_vec3_dot(place, SUN_UP)}, radius);
    const Lens *lens = &stage->lens;
    const float depth = lens_depth(lens, place);
    if (depth < -radius)
        return;
    Point centre = {0, 0};
    float extent = INFINITY;
    if (depth - radius > lens->near && lens_project(lens, place, &centre)) {
        /* Perspective enlarges the near side of a ball, and stretches one at the edge of the view. */
        const float stretch = glms_vec3_distance(place, lens->eye) / (depth - radius);
        extent = radius * lens_scale(lens, place) * stretch * stretch + 3;
    }
    grow(&stage->on_screen, centre, extent);
}

float stage_ghost_strength(const Stage *stage, vec3s place, float gap)
{
    const float points = gap * lens_scale(&stage->lens, place);
    return points < GHOST_PLAIN_FROM ? glm_smoothstep(GHOST_HIDDEN_WITHIN, GHOST_PLAIN_FROM, points) : 1;
}

GLuint stage_program(const char *name, Quality quality, Pass pass, const char *shape, Problem *problem)
{
    static const char *const passes[PASS_COUNT] = {"SHADOW", "LIT", "GHOST"};
    char defines[128];
    snprintf(defines, sizeof defines, "#define %s\n#define %s\n#define %s\n",
             quality == QUALITY_FINE ? "FINE" : "FAST", passes[pass], shape);
    return program_new(name, defines, problem);
}
