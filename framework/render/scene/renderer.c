/* Draws a view in four steps:
 *
 *   1. The shadow map, an image of how far each body and link is from the sun. Any point that is further
 *      from the sun than the shadow map says is in shadow.
 *   2. The layer, a transparent off-screen image of the bodies, links and ghosts. It is supersampled: drawn
 *      at up to three times the screen's resolution, so that its edges are smooth once it is scaled down.
 *   3. The background and the trails, with the layer scaled down on top of them.
 *   4. Overlays, the symbols of joints and labels, drawn in 2D on the canvas.
 *
 * Without a graphics card, every pixel costs CPU time. The background fills most of the pixels and smooths
 * its own lines, so it is kept out of the layer, and only bodies and links pay for supersampling. */
#include "render/scene/renderer.h"

#include "render/bodies/draw_bodies.h"
#include "render/gl/framebuffer.h"
#include "render/scene/annotations.h"
#include "render/scene/draw_background.h"
#include "render/scene/draw_joints.h"
#include "render/scene/draw_links.h"
#include "render/scene/screen_text.h"
#include "render/scene/uniforms.h"

struct Renderer {
    Quality quality;
    BackgroundRenderer *background;
    BodyRenderer *bodies;
    LinkRenderer *links;
    Framebuffer shadow_map, layer;
    GLuint composite_program;
    GLuint empty_vertex_array; /* composite.glsl has no inputs, but OpenGL requires a vertex array */
    GLuint uniform_buffer;
};

Renderer *renderer_new(Quality quality, Problem *problem)
{
    Renderer *renderer = NEW(Renderer);
    *renderer = (Renderer){
        .quality = quality,
        .background = background_renderer_new(quality, problem),
        .bodies = body_renderer_new(quality, problem),
        .links = link_renderer_new(quality, problem),
        .shadow_map = {.has_depth = true, .unit = UNIT_SHADOW_MAP},
        .layer = {.has_colour = true, .has_depth = true, .unit = UNIT_LAYER},
        .composite_program = scene_program_new("composite", quality, PASS_LIT, "COMPOSITE", problem),
    };
    if (!renderer->background || !renderer->bodies || !renderer->links || renderer->composite_program == 0) {
        renderer_free(renderer);
        return NULL;
    }
    glGenVertexArrays(1, &renderer->empty_vertex_array);
    glGenBuffers(1, &renderer->uniform_buffer);
    return renderer;
}

void renderer_free(Renderer *renderer)
{
    if (renderer == NULL)
        return;
    background_renderer_free(renderer->background);
    body_renderer_free(renderer->bodies);
    link_renderer_free(renderer->links);
    framebuffer_free(&renderer->shadow_map);
    framebuffer_free(&renderer->layer);
    glDeleteProgram(renderer->composite_program);
    glDeleteVertexArrays(1, &renderer->empty_vertex_array);
    glDeleteBuffers(1, &renderer->uniform_buffer);
    free(renderer);
}

static int shadow_map_size(const Renderer *renderer)
{
    return renderer->quality == QUALITY_FINE ? 2048 : 1024;
}

static void draw_pass(const Renderer *renderer, Pass pass)
{
    body_renderer_draw(renderer->bodies, pass);
    link_renderer_draw(renderer->links, pass);
}

static void draw_shadow_map(Renderer *renderer)
{
    framebuffer_use(&renderer->shadow_map, shadow_map_size(renderer), shadow_map_size(renderer));
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_pass(renderer, PASS_SHADOW);
}

/* How many times wider and taller than the screen the layer is. */
static int supersampling_factor(const DrawContext *context, PixelRect pixels, float scale)
{
    const float screen_pixels = (float)pixels.width * (float)pixels.height;
    const float body_pixels = context->covered_area * scale * scale;
    if (context->quality == QUALITY_FINE)
        return screen_pixels < 1e6f && body_pixels < 5e5f ? 3 : screen_pixels < 9e6f ? 2 : 1;
    /* A high-density screen needs no smoothing, and on a screen full of bodies it would be too slow. */
    return screen_pixels < 2.1e6f && body_pixels < 2.5e5f ? 2 : 1;
}

static void draw_layer(Renderer *renderer, int width, int height)
{
    framebuffer_use(&renderer->layer, width, height);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw_pass(renderer, PASS_LIT);

    /* Where a ghost's face coincides with a real body's, rounding would pick one or the other for each
     * pixel (z-fighting). Pushing the ghost back a little makes the real body always win. */
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2, 16);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    draw_pass(renderer, PASS_GHOST);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

/* Scales the layer down and blends it over the background, skipping the part that is empty. */
static void composite_layer(const Renderer *renderer, const DrawContext *context)
{
    const Rect area = context->projection.area;
    if (!(context->screen_bounds.lowest.x < context->screen_bounds.highest.x))
        return;
    glUseProgram(renderer->composite_program);
    glUniform4f(glGetUniformLocation(renderer->composite_program, "region"),
                glm_clamp_zo((context->screen_bounds.lowest.x - area.x) / area.width),
                glm_clamp_zo(1 - (context->screen_bounds.highest.y - area.y) / area.height),
                glm_clamp_zo((context->screen_bounds.highest.x - area.x) / area.width),
                glm_clamp_zo(1 - (context->screen_bounds.lowest.y - area.y) / area.height));
    glBindVertexArray(renderer->empty_vertex_array);
    glEnable(GL_BLEND);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glDisable(GL_BLEND);
}

void renderer_draw(Renderer *renderer, Canvas *canvas, const View *view, Rect area)
{
    const PixelRect pixels = canvas_pixels(canvas, area);
    if (pixels.width <= 0 || pixels.height <= 0)
        return;
    const Rect outer_clip = canvas_clip(canvas, area);
    GLint destination = 0;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &destination);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

    DrawContext context = draw_context_of(view, area, renderer->quality);
    body_renderer_prepare(renderer->bodies, &context);
    link_renderer_prepare(renderer->links, &context);
    const int factor = supersampling_factor(&context, pixels, canvas_scale(canvas));
    uniforms_upload(renderer->uniform_buffer, &context, shadow_map_size(renderer),
                    (float)factor * canvas_scale(canvas));

    glEnable(GL_DEPTH_TEST);
    draw_shadow_map(renderer);
    draw_layer(renderer, factor * pixels.width, factor * pixels.height);
    glDisable(GL_DEPTH_TEST);

    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)destination);
    glViewport(pixels.x, pixels.y, pixels.width, pixels.height);
    background_renderer_draw(renderer->background, &context, canvas);
    if (view->overlays.shown[OVERLAY_TRAILS] && view->overlays.trails != NULL)
        trails_draw(view->overlays.trails, canvas, &context.projection);
    canvas_flush(canvas);
    glViewport(pixels.x, pixels.y, pixels.width, pixels.height);
    composite_layer(renderer, &context);

    overlays_draw(&view->overlays, view->frame, &view->scene_scale, canvas, &context.projection);
    joints_draw(view->frame, canvas, &context.projection);
    annotations_draw(view->frame, canvas, &context.projection);
    if (context.has_blown_up_body)
        annotation_warn(canvas, &context.projection, 2,
                        "a soft body is far larger than at first: some triangles not drawn");
    canvas_paragraph(canvas, rect_inset(area, 40), (TextStyle){13, palette.bad, FACE_REGULAR, ALIGN_LEFT},
                     body_renderer_problem(renderer->bodies));
    if (view->blamed != NULL)
        annotation_name_body(view->frame, view->blamed, canvas, &context.projection);
    screen_text_draw(view->frame, canvas, area);
    canvas_clip(canvas, outer_clip);
}
