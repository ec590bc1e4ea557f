/* A plane has no end, so what is drawn of it is a square around the action, trimmed where it meets
 * the other planes. Seen from behind, only its outline is left. */
#include "render/scene/ground.h"

enum {
    FLOOR_CORNERS = 8,
    MAX_CORNERS = FLOOR_CORNERS + MAX_PLANES + 8 /* each trim adds at most one */
};

typedef enum Coat {
    COAT_FLOOR,
    COAT_PANEL,
    COAT_SHADE,
    COAT_COUNT
} Coat;

struct Ground {
    GLuint programs[COAT_COUNT];
    GLuint vertex_array, buffer;
};

typedef struct Panel {
    Plane plane;
    vec3s across, along; /* length 1, within the plane; `across` is level */
    vec3s corners[MAX_CORNERS];
    size_t count;
} Panel;

Ground *ground_new(Quality quality, Problem *problem)
{
    static const char *const coats[COAT_COUNT] = {"FLOOR", "PANEL", "SHADE"};
    Ground *ground = NEW(Ground);
    for (Coat coat = 0; coat < COAT_COUNT; coat++) {
        ground->programs[coat] = stage_program("ground", quality, PASS_LIT, coats[coat], problem);
        if (ground->programs[coat] == 0) {
            ground_free(ground);
            return NULL;
        }
    }
    glGenBuffers(1, &ground->buffer);
    glGenVertexArrays(1, &ground->vertex_array);
    glBindVertexArray(ground->vertex_array);
    layout_apply(&(Layout){&(Attribute){0, 3, 0}, 1, sizeof(vec3s), false}, ground->buffer, 0);
    return ground;
}

void ground_free(Ground *ground)
{
    if (ground == NULL)
        return;
    for (Coat coat = 0; coat < COAT_COUNT; coat++)
        glDeleteProgram(ground->programs[coat]);
    glDeleteBuffers(1, &ground->buffer);
    glDeleteVertexArrays(1, &ground->vertex_array);
    free(ground);
}

/* Keeps the part in front of `knife`. */
static void trim(Panel *panel, Plane knife)
{
    const Panel whole = *panel;
    panel->count = 0;
    for (size_t i = 0; i < whole.count && panel->count + 2 <= MAX_CORNERS; i++) {
        const vec3s from = whole.corners[i], to = whole.corners[(i + 1) % whole.count];
        const float from_height = plane_height(knife, from), to_height = plane_height(knife, to);
        if (from_height >= 0)
            panel->corners[panel->count++] = from;
        if ((from_height >= 0) != (to_height >= 0))
            panel->corners[panel->count++] =
                glms_vec3_lerp(from, to, from_height / (from_height - to_height));
    }
}

static Panel panel_of(const Stage *stage, int index)
{
    static const Point square[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    const Scenery *scenery = &stage->view->scenery;
    Panel panel = {.plane = stage->planes[index], .count = COUNT_OF(square)};
    const vec3s normal = panel.plane.normal;
    panel.across = fabsf(normal.y) > 0.9999f ? GLMS_XUP : glms_vec3_crossn(GLMS_YUP, normal);
    panel.along = glms_vec3_cross(normal, panel.across);
    const vec3s middle =
        glms_vec3_muladds(normal, -plane_height(panel.plane, scenery->centre), scenery->centre);
    for (size_t i = 0; i < panel.count; i++) {
        panel.corners[i] = glms_vec3_muladds(panel.across, square[i].x * 0.42f * scenery->reach, middle);
        panel.corners[i] =
            glms_vec3_muladds(panel.along, square[i].y * 0.9f * scenery->reach, panel.corners[i]);
    }
    for (int other = 0; other < stage->plane_count; other++)
        if (other != index)
            trim(&panel, stage->planes[other]);
    trim(&panel, (Plane){GLMS_YUP, -stage->floor_height});
    trim(&panel, (Plane){{{0, -1, 0}}, scenery->centre.y + 0.22f * scenery->reach});
    return panel;
}

static void set_vector(GLuint program, const char *name, vec3s value)
{
    glUniform3fv(glGetUniformLocation(program, name), 1, value.raw);
}

static void fill(const Ground *ground, Coat coat, const Panel *panel)
{
    const GLuint program = ground->programs[coat];
    glUseProgram(program);
    set_vector(program, "sky", vector_of_colour(palette.sky));
    set_vector(program, "surface_normal", panel->plane.normal);
    set_vector(program, "surface_across", panel->across);
    set_vector(program, "surface_along", panel->along);
    buffer_fill(ground->buffer, panel->corners, panel->count, sizeof(vec3s));
    glDrawArrays(GL_TRIANGLE_FAN, 0, (GLsizei)panel->count);
}

/* Looking shadows up is slow, so it is done only where some may fall. */
static void shade(const Ground *ground, Panel panel, const Stage *stage)
{
    if (glms_vec3_dot(panel.plane.normal, SUN_DIRECTION) < 0.1f ||
        plane_height(panel.plane, stage->lens.eye) < 0 ||
        stage->in_sunlight.lowest.x > stage->in_sunlight.highest.x)
        return;
    const float blur = 0.01f * stage->view->scenery.reach;
    const Bounds bounds = stage->in_sunlight;
    trim(&panel, (Plane){SUN_RIGHT, blur - bounds.lowest.x});
    trim(&panel, (Plane){glms_vec3_negate(SUN_RIGHT), blur + bounds.highest.x});
    trim(&panel, (Plane){SUN_UP, blur - bounds.lowest.y});
    trim(&panel, (Plane){glms_vec3_negate(SUN_UP), blur + bounds.highest.y});
    fill(ground, COAT_SHADE, &panel);
}

static Panel floor_of(const Stage *stage)
{
    const vec3s centre = stage->view->scenery.centre;
    Panel floor = {{GLMS_YUP, -stage->floor_height}, GLMS_XUP, GLMS_ZUP, .count = FLOOR_CORNERS};
    const float step = 2 * GLM_PIf / FLOOR_CORNERS, radius = stage->floor_radius / cosf(step / 2);
    for (size_t i = 0; i < floor.count; i++)
        floor.corners[i] = (vec3s){{centre.x + radius * cosf((float)i * step), stage->floor_height,
                                    centre.z + radius * sinf((float)i * step)}};
    return floor;
}

static void draw_panel(const Ground *ground, const Panel *panel, const Stage *stage, Canvas *canvas)
{
    const bool faces_eye = plane_height(panel->plane, stage->lens.eye) > 0;
    if (faces_eye) {
        fill(ground, COAT_PANEL, panel);
        shade(ground, *panel, stage);
    }
    const Colour outline = colour_mix(palette.fixed, palette.border, faces_eye ? 0.2f : 0.5f);
    for (size_t i = 0; i < panel->count; i++) {
        Point ends[2];
        if (lens_project_line(&stage->lens, panel->corners[i], panel->corners[(i + 1) % panel->count], ends))
            canvas_line(canvas, ends[0], ends[1], 1.4f, outline);
    }
}

void ground_draw(const Ground *ground, const Stage *stage, Canvas *canvas)
{
    const PixelRect pixels = canvas_pixels(canvas, stage->lens.area);
    const vec3s sky = vector_of_colour(palette.sky);
    glScissor(pixels.x, pixels.y, pixels.width, pixels.height);
    glEnable(GL_SCISSOR_TEST);
    glClearColor(sky.x, sky.y, sky.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glDisable(GL_SCISSOR_TEST);

    const Panel floor = floor_of(stage);
    glBindVertexArray(ground->vertex_array);
    fill(ground, COAT_FLOOR, &floor);
    glEnable(GL_BLEND);
    shade(ground, floor, stage);
    for (int i = 0; i < stage->plane_count; i++) {
        if (plane_is_level(stage->planes[i]))
            continue;
        const Panel panel = panel_of(stage, i);
        draw_panel(ground, &panel, stage, canvas);
    }
    glDisable(GL_BLEND);
}
