/* Turns the canvas's shapes into triangles.
 *
 * The triangles reach a pixel beyond the shape, and canvas.glsl then works out how much of each pixel the
 * shape covers. Vertices are measured in pixels. */
#include "render/canvas.h"

#include "base/memory.h"
#include "render/gl/shader_program.h"
#include "render/gl/vertex_buffer.h"
#include "render/text/glyph_atlas.h"

#include <math.h>

#define EDGE_MARGIN 1.0f     /* pixels added around a shape, for its smooth edge */
#define SUBPIXEL_POSITIONS 3 /* how many positions within a pixel a glyph can start at */
#define PANEL_RADIUS 7.0f

/* canvas.glsl uses the same numbers. */
typedef enum ShapeKind {
    SHAPE_ROUNDED,
    SHAPE_TRIANGLE,
    SHAPE_GLYPH,
} ShapeKind;

typedef struct Vertex {
    Point position;
    Point local; /* relative to a rounded rectangle's centre, or a position in the glyph atlas */
    float kind;  /* a ShapeKind; the shader reads it together with `local` */
    /* For a rounded rectangle: half its width, half its height, its corner radius and its line thickness.
     * For a triangle: this vertex's distance from each of the three sides. */
    float parameters[4];
    Colour colour;
} Vertex;

struct Canvas {
    GLuint program, vertex_array, buffer;
    Fonts *fonts;
    GlyphAtlas *atlas;
    int width, height; /* pixels */
    float scale;       /* pixels per point */
    Rect clip;         /* points */
    LIST(Vertex) vertices;
};

Canvas *canvas_new(Problem *problem)
{
    static const VertexAttribute attributes[] = {{0, 2, offsetof(Vertex, position)},
                                                 {1, 3, offsetof(Vertex, local)},
                                                 {2, 4, offsetof(Vertex, parameters)},
                                                 {3, AS_COLOUR, offsetof(Vertex, colour)}};
    Canvas *canvas = NEW(Canvas);
    canvas->scale = 1;
    canvas->fonts = fonts_new(problem);
    canvas->program = canvas->fonts != NULL ? shader_program_new("canvas", "", problem) : 0;
    if (canvas->program == 0) {
        canvas_free(canvas);
        return NULL;
    }
    canvas->atlas = glyph_atlas_new(canvas->fonts);
    glGenBuffers(1, &canvas->buffer);
    glGenVertexArrays(1, &canvas->vertex_array);
    glBindVertexArray(canvas->vertex_array);
    vertex_layout_apply(&(VertexLayout){attributes, COUNT_OF(attributes), sizeof(Vertex), false},
                        canvas->buffer, 0);
    return canvas;
}

void canvas_free(Canvas *canvas)
{
    if (canvas == NULL)
        return;
    glDeleteProgram(canvas->program);
    glDeleteBuffers(1, &canvas->buffer);
    glDeleteVertexArrays(1, &canvas->vertex_array);
    glyph_atlas_free(canvas->atlas);
    fonts_free(canvas->fonts);
    LIST_FREE(&canvas->vertices);
    free(canvas);
}

Rect canvas_begin(Canvas *canvas, int width, int height, float scale)
{
    canvas->width = width;
    canvas->height = height;
    canvas->scale = scale;
    canvas->clip = (Rect){0, 0, (float)width / scale, (float)height / scale};
    canvas->vertices.count = 0;
    const Colour paper = palette.paper;
    glClearColor((float)paper.red / 255, (float)paper.green / 255, (float)paper.blue / 255, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    return canvas->clip;
}

void canvas_flush(Canvas *canvas)
{
    if (canvas->vertices.count == 0)
        return;
    const PixelRect clip = canvas_pixels(canvas, canvas->clip);
    glViewport(0, 0, canvas->width, canvas->height);
    glScissor(clip.x, clip.y, clip.width, clip.height);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glUseProgram(canvas->program);
    glUniform2f(glGetUniformLocation(canvas->program, "screen_size"), (float)canvas->width,
                (float)canvas->height);
    glyph_atlas_bind(canvas->atlas);
    glBindVertexArray(canvas->vertex_array);
    buffer_upload(canvas->buffer, canvas->vertices.items, canvas->vertices.count, sizeof(Vertex));
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)canvas->vertices.count);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    canvas->vertices.count = 0;
}

Rect canvas_clip(Canvas *canvas, Rect area)
{
    canvas_flush(canvas);
    const Rect previous = canvas->clip;
    canvas->clip = area;
    return previous;
}

float canvas_scale(const Canvas *canvas)
{
    return canvas->scale;
}

PixelRect canvas_pixels(const Canvas *canvas, Rect area)
{
    const float scale = canvas->scale;
    const int left = (int)lroundf(area.x * scale), top = (int)lroundf(area.y * scale);
    const int right = (int)lroundf((area.x + fmaxf(area.width, 0)) * scale);
    const int bottom = (int)lroundf((area.y + fmaxf(area.height, 0)) * scale);
    return (PixelRect){left, canvas->height - bottom, right - left, bottom - top};
}

/* Adds the two triangles of a rectangle centred on `middle`. Its width runs along the unit vector
 * `x_axis`. */
static void add_quad(Canvas *canvas, Vertex middle, Point x_axis, Point half_size)
{
    static const Point corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};
    if (!isfinite(middle.position.x + middle.position.y + x_axis.x + half_size.x + half_size.y))
        return;
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const Point offset = {corners[i].x * half_size.x, corners[i].y * half_size.y};
        Vertex vertex = middle;
        vertex.position.x += offset.x * x_axis.x - offset.y * x_axis.y;
        vertex.position.y += offset.x * x_axis.y + offset.y * x_axis.x;
        vertex.local = (Point){middle.local.x + offset.x, middle.local.y + offset.y};
        LIST_ADD(&canvas->vertices, vertex);
    }
}

/* Panels, discs and lines are all rectangles with round corners. The arguments are in points, and a
 * thickness of 0 fills the shape. */
static void add_rounded_rect(Canvas *canvas, Point centre, Point x_axis, Point half_size, float radius,
                             float thickness, Colour colour)
{
    if (half_size.x <= 0 || half_size.y <= 0)
        return;
    const float scale = canvas->scale, narrowest = fminf(half_size.x, half_size.y);
    const Vertex middle = {
        .position = {centre.x * scale, centre.y * scale},
        .kind = SHAPE_ROUNDED,
        .parameters = {half_size.x * scale, half_size.y * scale, fminf(radius, narrowest) * scale,
                       thickness > 0 ? thickness * scale : narrowest * scale + EDGE_MARGIN},
        .colour = colour,
    };
    add_quad(canvas, middle, x_axis,
             (Point){half_size.x * scale + EDGE_MARGIN, half_size.y * scale + EDGE_MARGIN});
}

void canvas_outline(Canvas *canvas, Rect rect, float radius, float thickness, Colour colour)
{
    const Point half_size = {rect.width / 2, rect.height / 2};
    add_rounded_rect(canvas, (Point){rect.x + half_size.x, rect.y + half_size.y}, (Point){1, 0}, half_size,
                     radius, thickness, colour);
}

void canvas_fill(Canvas *canvas, Rect rect, float radius, Colour colour)
{
    canvas_outline(canvas, rect, radius, 0, colour);
}

void canvas_panel(Canvas *canvas, Rect rect)
{
    canvas_fill(canvas, rect, PANEL_RADIUS, palette.panel);
    canvas_outline(canvas, rect, PANEL_RADIUS, 1, palette.border);
}

void canvas_ring(Canvas *canvas, Point centre, float radius, float thickness, Colour colour)
{
    add_rounded_rect(canvas, centre, (Point){1, 0}, (Point){radius, radius}, radius, thickness, colour);
}

void canvas_disc(Canvas *canvas, Point centre, float radius, Colour colour)
{
    canvas_ring(canvas, centre, radius, 0, colour);
}

void canvas_line(Canvas *canvas, Point from, Point to, float thickness, Colour colour)
{
    const float length = hypotf(to.x - from.x, to.y - from.y), radius = thickness / 2;
    const Point x_axis =
        length > 0 ? (Point){(to.x - from.x) / length, (to.y - from.y) / length} : (Point){1, 0};
    add_rounded_rect(canvas, (Point){(from.x + to.x) / 2, (from.y + to.y) / 2}, x_axis,
                     (Point){length / 2 + radius, radius}, radius, 0, colour);
}

void canvas_arrow(Canvas *canvas, Point from, Point to, float thickness, Colour colour)
{
    const float length = hypotf(to.x - from.x, to.y - from.y);
    if (!(length > 1))
        return;
    const float head_fraction = fminf(4 + 3 * thickness, length) / length;
    const Point head = {(to.x - from.x) * head_fraction, (to.y - from.y) * head_fraction};
    const Point head_base = {to.x - head.x, to.y - head.y}, half_base = {-0.42f * head.y, 0.42f * head.x};
    if (head_fraction < 1)
        canvas_line(canvas, from, head_base, thickness, colour);
    canvas_triangle(canvas, to, (Point){head_base.x + half_base.x, head_base.y + half_base.y},
                    (Point){head_base.x - half_base.x, head_base.y - half_base.y}, colour);
}

/* A triangle gets no margin, so its smooth edge lies just inside its sides. */
void canvas_triangle(Canvas *canvas, Point a, Point b, Point c, Colour colour)
{
    const Point corners[] = {a, b, c};
    const float twice_area = fabsf((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
    if (!isfinite(twice_area) || twice_area == 0)
        return;
    for (int i = 0; i < 3; i++) {
        const Point next = corners[(i + 1) % 3], last = corners[(i + 2) % 3];
        Vertex vertex = {.position = {corners[i].x * canvas->scale, corners[i].y * canvas->scale},
                         .kind = SHAPE_TRIANGLE,
                         .colour = colour};
        vertex.parameters[i] = canvas->scale * twice_area / hypotf(last.x - next.x, last.y - next.y);
        LIST_ADD(&canvas->vertices, vertex);
    }
}

const Fonts *canvas_fonts(const Canvas *canvas)
{
    return canvas->fonts;
}

void canvas_glyph(Canvas *canvas, Point pen, TextStyle style, int character)
{
    const float left = floorf(pen.x);
    const GlyphKey key = {character, style.face, style.size * canvas->scale,
                          floorf((pen.x - left) * SUBPIXEL_POSITIONS) / SUBPIXEL_POSITIONS};
    if (!isfinite(pen.x + pen.y) || !(key.size > 0))
        return;
    const Glyph *glyph = glyph_atlas_get(canvas->atlas, key);
    if (glyph == NULL) {
        canvas_flush(canvas);
        glyph_atlas_clear(canvas->atlas);
        glyph = glyph_atlas_get(canvas->atlas, key);
    }
    if (glyph == NULL)
        return;
    const Point half_size = {glyph->in_texture.width / 2, glyph->in_texture.height / 2};
    const Vertex middle = {
        .position = {left + glyph->offset.x + half_size.x, pen.y + glyph->offset.y + half_size.y},
        .local = {glyph->in_texture.x + half_size.x, glyph->in_texture.y + half_size.y},
        .kind = SHAPE_GLYPH,
        .colour = style.colour};
    add_quad(canvas, middle, (Point){1, 0}, half_size);
}
