/* One view is drawn in four steps:
 *
 *   1. the shadow map: the bodies' depth as the sun sees it;
 *   2. the layer: bodies, links and ghosts on a clear sheet, larger than the screen;
 *   3. the backdrop, with the layer shrunk onto it;
 *   4. flat marks on the canvas.
 *
 * Without a graphics card every pixel costs. The backdrop fills most of them and smooths its own
 * lines, so only the bodies pay for anti-aliasing. */
#include "render/scene/renderer.h"

#include "render/gl/framebuffer.h"
#include "render/scene/annotations.h"
#include "render/scene/draw_bodies.h"
#include "render/scene/draw_links.h"
#include "render/scene/ground.h"

#define SHADOWED_SHARE 0.85f /* of the camera's distance: how far around its target shadows are cast */

struct Renderer {
    Quality quality;
    Ground *ground;
    Solids *solids;
    Wires *wires;
    Framebuffer shadow_map, layer;
    GLuint layer_program, no_vertices, uniforms;
};

/* The twin of the block `Stage` in common.glsl, which explains the fields. */
typedef struct Uniforms {
    vec3s eye;
    float near;
    vec3s right;
    float zoom_x;
    vec3s up;
    float zoom_y;
    vec3s forward;
    float focal_length;
    vec3s centre;
    float reach;
    vec3s sun;
    float shadow_texel;
    float axis_colours[3][4];
    float floor_height, floor_radius;
    int plane_count, padding;
    Plane sun_rows[3];
    Plane planes[MAX_PLANES];
} Uniforms;

Renderer *renderer_new(Quality quality, Problem *problem)
{
    Renderer *renderer = NEW(Renderer);
    *renderer = (Renderer){
        .quality = quality,
        .ground = ground_new(quality, problem),
        .solids = solids_new(quality, problem),
        .wires = wires_new(quality, problem),
        .shadow_map = {.has_depth = true, .unit = UNIT_SHADOW_MAP},
        .layer = {.has_colour = true, .has_depth = true, .unit = UNIT_LAYER},
        .layer_program = stage_program("layer", quality, PASS_LIT, "LAYER", problem),
    };
    if (!renderer->ground || !renderer->solids || !renderer->wires || renderer->layer_program == 0) {
        renderer_free(renderer);
        return NULL;
    }
    glGenVertexArrays(1, &renderer->no_vertices);
    glGenBuffers(1, &renderer->uniforms);
    return renderer;
}

void renderer_free(Renderer *renderer)
{
    if (renderer == NULL)
        return;
    ground_free(renderer->ground);
    solids_free(renderer->solids);
    wires_free(renderer->wires);
    framebuffer_free(&renderer->shadow_map);
    framebuffer_free(&renderer->layer);
    glDeleteProgram(renderer->layer_program);
    glDeleteVertexArrays(1, &renderer->no_vertices);
    glDeleteBuffers(1, &renderer->uniforms);
    free(renderer);
}

static int shadow_map_side(const Renderer *renderer)
{
    return renderer->quality == QUALITY_FINE ? 2048 : 1024;
}

/* Measures a place along `direction`, from -1 to 1 within `extent` metres of `middle`. */
static Plane ruler(vec3s direction, vec3s middle, float extent)
{
    const vec3s scaled = glms_vec3_divs(direction, extent);
    return (Plane){scaled, -glms_vec3_dot(scaled, middle)};
}

static void share_uniforms(const Renderer *renderer, const Stage *stage)
{
    const Lens *lens = &stage->lens;
    const View *view = stage->view;
    const float shadowed = fmaxf(SHADOWED_SHARE * view->camera.distance, 0.5f * view->scenery.reach);
    const vec3s middle = view->camera.target;
    Uniforms uniforms = {
        .eye = lens->eye,
        .near = lens->near,
        .right = lens->right,
        .zoom_x = 2 * lens->focal_length / lens->area.width,
        .up = lens->up,
        .zoom_y = 2 * lens->focal_length / lens->area.height,
        .forward = lens->forward,
        .focal_length = lens->focal_length,
        .centre = view->scenery.centre,
        .reach = view->scenery.reach,
        .sun = SUN_DIRECTION,
        .shadow_texel = 2 * shadowed / (float)shadow_map_side(renderer),
        .floor_height = stage->floor_height,
        .floor_radius = stage->floor_radius,
        .plane_count = stage->plane_count,
        .sun_rows = {ruler(SUN_RIGHT, middle, shadowed), ruler(SUN_UP, middle, shadowed),
                     ruler(glms_vec3_negate(SUN_DIRECTION), middle, 4 * shadowed)},
    };
    memcpy(uniforms.planes, stage->planes, sizeof uniforms.planes);
    for (int axis = 0; axis < 3; axis++)
        glm_vec3_copy(vector_of_colour(palette.axes[axis]).raw, uniforms.axis_colours[axis]);
    buffer_fill(renderer->uniforms, &uniforms, 1, sizeof uniforms);
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->uniforms);
}

static void draw_pass(const Renderer *renderer, Pass pass)
{
    solids_draw(renderer->solids, pass);
    wires_draw(renderer->wires, pass);
}

static void draw_shadow_map(Renderer *renderer)
{
    framebuffer_use(&renderer->shadow_map, shadow_map_side(renderer), shadow_map_side(renderer));
    glClear(GL_DEPTH_BUFFER_BIT);
    draw_pass(renderer, PASS_SHADOW);
}

/* How many of the layer's pixels lie along one of the screen's. */
static int oversampling(const Stage *stage, PixelRect pixels, float scale)
{
    const float screen = (float)pixels.width * (float)pixels.height;
    if (stage->quality == QUALITY_FINE)
        return screen < 1e6f && stage->covered * scale * scale < 5e5f ? 3 : screen < 9e6f ? 2 : 1;
    /* A dense screen needs no smoothing, and a screen full of bodies cannot afford it. */
    return screen < 2.1e6f && stage->covered * scale * scale < 2.5e5f ? 2 : 1;
}

static void draw_layer(Renderer *renderer, int width, int height)
{
    framebuffer_use(&renderer->layer, width, height);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    draw_pass(renderer, PASS_LIT);

    /* Where a ghost's face lies in its twin's, the offset lets the twin win, not each by turns. */
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(2, 16);
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    draw_pass(renderer, PASS_GHOST);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

static void shrink_layer_onto_screen(const Renderer *renderer, const Stage *stage)
{
    const Rect area = stage->lens.area;
    if (!(stage->on_screen.lowest.x < stage->on_screen.highest.x))
        return;
    glUseProgram(renderer->layer_program);
    glUniform4f(glGetUniformLocation(renderer->layer_program, "part"),
                glm_clamp_zo((stage->on_screen.lowest.x - area.x) / area.width),
                glm_clamp_zo(1 - (stage->on_screen.highest.y - area.y) / area.height),
                glm_clamp_zo((stage->on_screen.highest.x - area.x) / area.width),
                glm_clamp_zo(1 - (stage->on_screen.lowest.y - area.y) / area.height));
    glBindVertexArray(renderer->no_vertices);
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
    GLint screen = 0;
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &screen);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

    Stage stage = stage_of(view, area, renderer->quality);
    solids_place(renderer->solids, &stage);
    wires_place(renderer->wires, &stage);
    share_uniforms(renderer, &stage);

    const int factor = oversampling(&stage, pixels, canvas_scale(canvas));
    glEnable(GL_DEPTH_TEST);
    draw_shadow_map(renderer);
    draw_layer(renderer, factor * pixels.width, factor * pixels.height);
    glDisable(GL_DEPTH_TEST);

    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)screen);
    glViewport(pixels.x, pixels.y, pixels.width, pixels.height);
    ground_draw(renderer->ground, &stage, canvas);
    if (view->overlays.shown[OVERLAY_TRAILS] && view->overlays.trails != NULL)
        trails_draw(view->overlays.trails, canvas, &stage.lens);
    canvas_flush(canvas);
    glViewport(pixels.x, pixels.y, pixels.width, pixels.height);
    shrink_layer_onto_screen(renderer, &stage);

    overlays_draw(&view->overlays, view->frame, &view->scenery, canvas, &stage.lens);
    annotations_draw(view->frame, canvas, &stage.lens);
    canvas_clip(canvas, outer_clip);
}
