/* Every shape becomes triangles that reach a pixel beyond it; canvas.glsl then works out how much
 * of each pixel the shape covers. Inside this file, positions are in pixels. */
#include "render/text/canvas.h"

#include "base/memory.h"
#include "render/gl/shader_program.h"
#include "render/text/fonts.h"

#include <math.h>

#define FRINGE 1.0f    /* pixels around a shape, for its smooth edge */
#define GLYPH_SHIFTS 3 /* places within a pixel at which a glyph may start */
#define PANEL_RADIUS 7.0f

/* As in canvas.glsl. */
typedef enum ShapeKind {
    SHAPE_ROUNDED,
    SHAPE_TRIANGLE,
    SHAPE_GLYPH,
} ShapeKind;

typedef struct Vertex {
    Point position;
    Point local; /* from a rounded shape's centre, or within the glyphs' texture */
    float kind;
    float measures[4]; /* half width, half height, radius, thickness; or the depths within three sides */
    Colour colour;
} Vertex;

struct Canvas {
    GLuint program, vertex_array, buffer;
    Fonts *fonts;
    int width, height;
    float scale;
    Rect clip; /* points */
    LIST(Vertex) vertices;
};

Canvas *canvas_new(Problem *problem)
{
    static const Attribute attributes[] = {{0, 2, offsetof(Vertex, position)},
                                           {1, 3, offsetof(Vertex, local)},
                                           {2, 4, offsetof(Vertex, measures)},
                                           {3, 0, offsetof(Vertex, colour)}};
    Canvas *canvas = NEW(Canvas);
    canvas->scale = 1;
    canvas->fonts = fonts_new(problem);
    canvas->program = canvas->fonts != NULL ? program_new("canvas", "", problem) : 0;
    if (canvas->program == 0) {
        canvas_free(canvas);
        return NULL;
    }
    glGenBuffers(1, &canvas->buffer);
    glGenVertexArrays(1, &canvas->vertex_array);
    glBindVertexArray(canvas->vertex_array);
    layout_apply(&(Layout){attributes, COUNT_OF(attributes), sizeof(Vertex), false}, canvas->buffer, 0);
    return canvas;
}

void canvas_free(Canvas *canvas)
{
    if (canvas == NULL)
        return;
    glDeleteProgram(canvas->program);
    glDeleteBuffers(1, &canvas->buffer);
    glDeleteVertexArrays(1, &canvas->vertex_array);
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
    glUniform2f(glGetUniformLocation(canvas->program, "screen"), (float)canvas->width, (float)canvas->height);
    fonts_bind(canvas->fonts);
    glBindVertexArray(canvas->vertex_array);
    buffer_fill(canvas->buffer, canvas->vertices.items, canvas->vertices.count, sizeof(Vertex));
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)canvas->vertices.count);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    canvas->vertices.count = 0;
}

Rect canvas_clip(Canvas *canvas, Rect area)
{
    canvas_flush(canvas);
    const Rect before = canvas->clip;
    canvas->clip = area;
    return before;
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

/* A rectangle around `middle`, whose width runs `along` a unit vector. */
static void add_quad(Canvas *canvas, Vertex middle, Point along, Point half)
{
    static const Point corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};
    if (!isfinite(middle.position.x + middle.position.y + along.x + half.x + half.y))
        return;
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const Point offset = {corners[i].x * half.x, corners[i].y * half.y};
        Vertex vertex = middle;
        vertex.position.x += offset.x * along.x - offset.y * along.y;
        vertex.position.y += offset.x * along.y + offset.y * along.x;
        vertex.local = (Point){middle.local.x + offset.x, middle.local.y + offset.y};
        LIST_ADD(&canvas->vertices, vertex);
    }
}

/* Panels, discs and lines are all rectangles with round corners. In points; a thickness of 0 fills it. */
static void add_rounded(Canvas *canvas, Point centre, Point along, Point half, float radius, float thickness,
                        Colour colour)
{
    if (half.x <= 0 || half.y <= 0)
        return;
    const float scale = canvas->scale, narrowest = fminf(half.x, half.y);
    const Vertex middle = {
        .position = {centre.x * scale, centre.y * scale},
        .kind = SHAPE_ROUNDED,
        .measures = {half.x * scale, half.y * scale, fminf(radius, narrowest) * scale,
                     thickness > 0 ? thickness * scale : narrowest * scale + FRINGE},
        .colour = colour,
    };
    add_quad(canvas, middle, along, (Point){half.x * scale + FRINGE, half.y * scale + FRINGE});
}

void canvas_outline(Canvas *canvas, Rect rect, float radius, float thickness, Colour colour)
{
    const Point half = {rect.width / 2, rect.height / 2};
    add_rounded(canvas, (Point){rect.x + half.x, rect.y + half.y}, (Point){1, 0}, half, radius, thickness,
                colour);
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
    add_rounded(canvas, centre, (Point){1, 0}, (Point){radius, radius}, radius, thickness, colour);
}

void canvas_disc(Canvas *canvas, Point centre, float radius, Colour colour)
{
    canvas_ring(canvas, centre, radius, 0, colour);
}

void canvas_line(Canvas *canvas, Point from, Point to, float thickness, Colour colour)
{
    const float length = hypotf(to.x - from.x, to.y - from.y), radius = thickness / 2;
    const Point along =
        length > 0 ? (Point){(to.x - from.x) / length, (to.y - from.y) / length} : (Point){1, 0};
    add_rounded(canvas, (Point){(from.x + to.x) / 2, (from.y + to.y) / 2}, along,
                (Point){length / 2 + radius, radius}, radius, 0, colour);
}

void canvas_arrow(Canvas *canvas, Point from, Point to, float thickness, Colour colour)
{
    const float length = hypotf(to.x - from.x, to.y - from.y);
    if (!(length > 1))
        return;
    const float head_share = fminf(4 + 3 * thickness, length) / length;
    const Point head = {(to.x - from.x) * head_share, (to.y - from.y) * head_share};
    const Point neck = {to.x - head.x, to.y - head.y}, barb = {-0.42f * head.y, 0.42f * head.x};
    if (head_share < 1)
        canvas_line(canvas, from, neck, thickness, colour);
    canvas_triangle(canvas, to, (Point){neck.x + barb.x, neck.y + barb.y},
                    (Point){neck.x - barb.x, neck.y - barb.y}, colour);
}

/* The triangle ends where its sides do, so its smooth edge lies just inside them. */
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
        vertex.measures[i] = canvas->scale * twice_area / hypotf(last.x - next.x, last.y - next.y);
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
                          floorf((pen.x - left) * GLYPH_SHIFTS) / GLYPH_SHIFTS};
    if (!isfinite(pen.x + pen.y) || !(key.size > 0))
        return;
    const Glyph *glyph = fonts_glyph(canvas->fonts, key);
    if (glyph == NULL) {
        canvas_flush(canvas);
        fonts_forget(canvas->fonts);
        glyph = fonts_glyph(canvas->fonts, key);
    }
    if (glyph == NULL)
        return;
    const Point half = {glyph->in_texture.width / 2, glyph->in_texture.height / 2};
    const Vertex middle = {.position = {left + glyph->offset.x + half.x, pen.y + glyph->offset.y + half.y},
                           .local = {glyph->in_texture.x + half.x, glyph->in_texture.y + half.y},
                           .kind = SHAPE_GLYPH,
                           .colour = style.colour};
    add_quad(canvas, middle, (Point){1, 0}, half);
}
