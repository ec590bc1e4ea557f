/* A plane is infinite, so only a rectangle around the centre of the scene is drawn, clipped where it meets
 * the other planes. From behind, only its outline is drawn. Here "wall" means any plane that is not level. */
#include "render/scene/draw_background.h"

#include "render/gl/vertex_buffer.h"

enum {
    FLOOR_CORNERS = 8,
    MAX_CORNERS = FLOOR_CORNERS + MAX_PLANES + 8 /* each clip adds at most one corner */
};

/* The variants of background.glsl. */
typedef enum Surface {
    SURFACE_FLOOR,
    SURFACE_WALL,
    SURFACE_SHADOWS,
    SURFACE_COUNT
} Surface;

struct BackgroundRenderer {
    GLuint programs[SURFACE_COUNT];
    GLuint vertex_array, buffer;
};

/* A convex polygon that lies in a plane. */
typedef struct Polygon {
    Plane plane;
    vec3s across, along; /* unit vectors within the plane; `across` is horizontal */
    vec3s corners[MAX_CORNERS];
    size_t count;
} Polygon;

BackgroundRenderer *background_renderer_new(Quality quality, Problem *problem)
{
    static const char *const variants[SURFACE_COUNT] = {"FLOOR", "WALL", "CAST_SHADOWS"};
    BackgroundRenderer *background = NEW(BackgroundRenderer);
    for (Surface surface = 0; surface < SURFACE_COUNT; surface++) {
        background->programs[surface] =
            scene_program_new("background", quality, PASS_LIT, variants[surface], problem);
        if (background->programs[surface] == 0) {
            background_renderer_free(background);
            return NULL;
        }
    }
    glGenBuffers(1, &background->buffer);
    glGenVertexArrays(1, &background->vertex_array);
    glBindVertexArray(background->vertex_array);
    vertex_layout_apply(&(VertexLayout){&(VertexAttribute){0, 3, 0}, 1, sizeof(vec3s), false},
                        background->buffer, 0);
    return background;
}

void background_renderer_free(BackgroundRenderer *background)
{
    if (background == NULL)
        return;
    for (Surface surface = 0; surface < SURFACE_COUNT; surface++)
        glDeleteProgram(background->programs[surface]);
    glDeleteBuffers(1, &background->buffer);
    glDeleteVertexArrays(1, &background->vertex_array);
    free(background);
}

/* Cuts away the part of the polygon that is behind the plane (Sutherland-Hodgman clipping). */
static void clip_polygon(Polygon *polygon, Plane plane)
{
    const Polygon original = *polygon;
    polygon->count = 0;
    for (size_t i = 0; i < original.count && polygon->count + 2 <= MAX_CORNERS; i++) {
        const vec3s from = original.corners[i], to = original.corners[(i + 1) % original.count];
        const float from_height = plane_height(plane, from), to_height = plane_height(plane, to);
        if (from_height >= 0)
            polygon->corners[polygon->count++] = from;
        if ((from_height >= 0) != (to_height >= 0))
            polygon->corners[polygon->count++] =
                glms_vec3_lerp(from, to, from_height / (from_height - to_height));
    }
}

static Polygon wall_polygon(const DrawContext *context, int index)
{
    static const Point square[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const SceneScale *scene_scale = &context->view->scene_scale;
    Polygon polygon = {.plane = context->planes[index], .count = COUNT_OF(square)};
    const vec3s normal = polygon.plane.normal;
    polygon.across = fabsf(normal.y) > 0.9999f ? GLMS_XUP : glms_vec3_crossn(GLMS_YUP, normal);
    polygon.along = glms_vec3_cross(normal, polygon.across);
    const vec3s middle =
        glms_vec3_muladds(normal, -plane_height(polygon.plane, scene_scale->centre), scene_scale->centre);
    for (size_t i = 0; i < polygon.count; i++) {
        polygon.corners[i] =
            glms_vec3_muladds(polygon.across, square[i].x * 0.42f * scene_scale->view_radius, middle);
        polygon.corners[i] = glms_vec3_muladds(polygon.along, square[i].y * 0.9f * scene_scale->view_radius,
                                               polygon.corners[i]);
    }
    for (int other = 0; other < context->plane_count; other++)
        if (other != index)
            clip_polygon(&polygon, context->planes[other]);
    clip_polygon(&polygon, (Plane){GLMS_YUP, -context->floor_height});
    clip_polygon(&polygon, (Plane){{{0, -1, 0}}, scene_scale->centre.y + 0.22f * scene_scale->view_radius});
    return polygon;
}

static void set_vector(GLuint program, const char *name, vec3s value)
{
    glUniform3fv(glGetUniformLocation(program, name), 1, value.raw);
}

static void fill_polygon(const BackgroundRenderer *background, Surface surface, const Polygon *polygon)
{
    const GLuint program = background->programs[surface];
    glUseProgram(program);
    set_vector(program, "sky", colour_to_vector(palette.sky));
    set_vector(program, "surface_normal", polygon->plane.normal);
    set_vector(program, "surface_across", polygon->across);
    set_vector(program, "surface_along", polygon->along);
    buffer_upload(background->buffer, polygon->corners, polygon->count, sizeof(vec3s));
    glDrawArrays(GL_TRIANGLE_FAN, 0, (GLsizei)polygon->count);
}

/* Reading the shadow map is slow, so the polygon is first clipped to the region where shadows can fall. */
static void draw_shadows(const BackgroundRenderer *background, Polygon polygon, const DrawContext *context)
{
    if (glms_vec3_dot(polygon.plane.normal, SUN_DIRECTION) < 0.1f ||
        plane_height(polygon.plane, context->projection.eye) < 0 ||
        context->sun_bounds.lowest.x > context->sun_bounds.highest.x)
        return;
    const float blur = 0.01f * context->view->scene_scale.view_radius;
    const Bounds2D bounds = context->sun_bounds;
    clip_polygon(&polygon, (Plane){SUN_RIGHT, blur - bounds.lowest.x});
    clip_polygon(&polygon, (Plane){glms_vec3_negate(SUN_RIGHT), blur + bounds.highest.x});
    clip_polygon(&polygon, (Plane){SUN_UP, blur - bounds.lowest.y});
    clip_polygon(&polygon, (Plane){glms_vec3_negate(SUN_UP), blur + bounds.highest.y});
    fill_polygon(background, SURFACE_SHADOWS, &polygon);
}

/* An octagon around the circle within which the floor is visible. */
static Polygon floor_polygon(const DrawContext *context)
{
    const vec3s centre = context->view->scene_scale.centre;
    Polygon floor = {{GLMS_YUP, -context->floor_height}, GLMS_XUP, GLMS_ZUP, .count = FLOOR_CORNERS};
    const float step = 2 * GLM_PIf / FLOOR_CORNERS, radius = context->floor_radius / cosf(step / 2);
    for (size_t i = 0; i < floor.count; i++)
        floor.corners[i] = (vec3s){{centre.x + radius * cosf((float)i * step), context->floor_height,
                                    centre.z + radius * sinf((float)i * step)}};
    return floor;
}

static void draw_wall(const BackgroundRenderer *background, const Polygon *polygon,
                      const DrawContext *context, Canvas *canvas)
{
    const bool faces_eye = plane_height(polygon->plane, context->projection.eye) > 0;
    if (faces_eye) {
        fill_polygon(background, SURFACE_WALL, polygon);
        draw_shadows(background, *polygon, context);
    }
    const Colour outline = colour_mix(palette.fixed, palette.border, faces_eye ? 0.2f : 0.5f);
    for (size_t i = 0; i < polygon->count; i++) {
        Point ends[2];
        if (project_line(&context->projection, polygon->corners[i],
                         polygon->corners[(i + 1) % polygon->count], ends))
            canvas_line(canvas, ends[0], ends[1], 1.4f, outline);
    }
}

void background_renderer_draw(const BackgroundRenderer *background, const DrawContext *context,
                              Canvas *canvas)
{
    const PixelRect pixels = canvas_pixels(canvas, context->projection.area);
    const vec3s sky = colour_to_vector(palette.sky);
    glScissor(pixels.x, pixels.y, pixels.width, pixels.height);
    glEnable(GL_SCISSOR_TEST);
    glClearColor(sky.x, sky.y, sky.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);

    const Polygon floor = floor_polygon(context);
    glBindVertexArray(background->vertex_array);
    fill_polygon(background, SURFACE_FLOOR, &floor);
    glEnable(GL_BLEND);
    draw_shadows(background, floor, context);
    for (int i = 0; i < context->plane_count; i++) {
        if (plane_is_level(context->planes[i]))
            continue;
        const Polygon polygon = wall_polygon(context, i);
        draw_wall(background, &polygon, context, canvas);
    }
    glDisable(GL_BLEND);
}
