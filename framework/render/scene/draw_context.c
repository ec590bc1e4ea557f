/* Collects a frame's planes, and keeps track of where its bodies are as seen by the camera and by the sun. */
#include "render/scene/draw_context.h"

#include "course/geometry/body_geometry.h"

#include <stdio.h>

/* A ghost that is very close to its real counterpart would only make that look blurred, so it fades in
 * between these two distances on the screen. */
#define GHOST_HIDDEN_WITHIN 1.5f /* points */
#define GHOST_FULL_FROM 4.0f     /* points */

vec3s colour_to_vector(Colour colour)
{
    return glms_vec3_divs((vec3s){{colour.red, colour.green, colour.blue}}, 255);
}

float plane_height(Plane plane, vec3s position)
{
    return glms_vec3_dot(plane.normal, position) + plane.offset;
}

bool plane_is_level(Plane plane)
{
    return plane.normal.y > 0.99999f;
}

DrawContext draw_context_of(const View *view, Rect area, Quality quality)
{
    const Bounds2D empty = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    DrawContext context = {.view = view,
                           .projection = camera_projection(&view->camera, area),
                           .quality = quality,
                           .floor_height = view->scene_scale.floor_height,
                           .screen_bounds = empty,
                           .sun_bounds = empty};
    context.floor_radius = fmaxf(2.2f * view->scene_scale.view_radius,
                                 1.4f * glms_vec3_distance(context.projection.eye, view->scene_scale.centre));
    bool has_floor = false;
    FOR_EACH (const FrameBody, body, &view->frame->bodies) {
        if (body->shape != FRAME_PLANE || context.plane_count == MAX_PLANES ||
            !position_is_drawable(body->position) || !(fabsf(glms_vec3_norm(body->size) - 1) < 0.01f))
            continue;
        const Plane plane = {body->size, -glms_vec3_dot(body->size, body->position)};
        context.planes[context.plane_count++] = plane;
        if (plane_is_level(plane) && (!has_floor || body->position.y > context.floor_height)) {
            context.floor_height = body->position.y;
            has_floor = true;
        }
    }
    return context;
}

static void bounds_include(Bounds2D *bounds, Point centre, float radius)
{
    bounds->lowest =
        (Point){fminf(bounds->lowest.x, centre.x - radius), fminf(bounds->lowest.y, centre.y - radius)};
    bounds->highest =
        (Point){fmaxf(bounds->highest.x, centre.x + radius), fmaxf(bounds->highest.y, centre.y + radius)};
}

void draw_context_include(DrawContext *context, vec3s position, float radius)
{
    bounds_include(&context->sun_bounds,
                   (Point){glms_vec3_dot(position, SUN_RIGHT), glms_vec3_dot(position, SUN_UP)}, radius);
    const Projection *projection = &context->projection;
    const float depth = projection_depth(projection, position);
    if (depth < -radius)
        return;
    Point centre = {0, 0};
    float extent = INFINITY;
    if (depth - radius > projection->near && project_point(projection, position, &centre)) {
        /* Perspective enlarges the near side of a sphere, and stretches a sphere near the edge of the
         * view. */
        const float stretch = glms_vec3_distance(position, projection->eye) / (depth - radius);
        extent = radius * projection_scale(projection, position) * stretch * stretch + 3;
    }
    bounds_include(&context->screen_bounds, centre, extent);
}

float ghost_opacity(const DrawContext *context, vec3s position, float gap)
{
    const float points = gap * projection_scale(&context->projection, position);
    return points < GHOST_FULL_FROM ? glm_smoothstep(GHOST_HIDDEN_WITHIN, GHOST_FULL_FROM, points) : 1;
}

const vec3s *ghost_counterpart_particles(const DrawContext *context, const FrameBody *ghost)
{
    const Frame *frame = context->view->frame;
    const FrameBody *real = frame_body(frame, ghost->id);
    const size_t count = body_geometry(context->view->ghost, ghost)->vertices.count;
    return real != NULL && body_geometry(frame, real)->vertices.count == count ? body_particles(frame, real)
                                                                               : NULL;
}

float ghost_opacity_of_particle(const DrawContext *context, const vec3s *ghost, const vec3s *real,
                                size_t index)
{
    return real != NULL ? ghost_opacity(context, ghost[index], glms_vec3_distance(ghost[index], real[index]))
                        : 1;
}

GLuint scene_program_new(const char *name, Quality quality, Pass pass, const char *variant, Problem *problem)
{
    static const char *const passes[PASS_COUNT] = {"SHADOW", "LIT", "GHOST"};
    char defines[128];
    snprintf(defines, sizeof defines, "#define %s\n#define %s\n#define %s\n",
             quality == QUALITY_FINE ? "FINE" : "FAST", passes[pass], variant);
    return shader_program_new(name, defines, problem);
}
