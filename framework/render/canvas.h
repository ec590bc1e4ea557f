/* Two-dimensional drawing: panels, lines and text, all with anti-aliased (smooth) edges.
 *
 * The canvas collects shapes and then draws them into the current framebuffer in the order given, with as
 * few OpenGL calls as it can. All sizes are in points (see base/rect.h). A shape with a NaN in it is
 * skipped. */
#ifndef RENDER_CANVAS_H
#define RENDER_CANVAS_H

#include "base/problem.h"
#include "base/rect.h"
#include "render/text/fonts.h"
#include "render/text/text_style.h"

typedef struct Canvas Canvas;

/* Needs a current OpenGL context. Fails if the DejaVu fonts cannot be found. */
Canvas *canvas_new(Problem *problem);
void canvas_free(Canvas *canvas);

/* Starts a new picture and clears it to the background colour. The framebuffer is `width` by `height` pixels,
 * with `scale` pixels per point. Returns the area of the whole picture. */
Rect canvas_begin(Canvas *canvas, int width, int height, float scale);
/* Draws the shapes collected so far. Call it last, before the picture is shown or read back. */
void canvas_flush(Canvas *canvas);
/* Clips all later shapes to `area`. Returns the previous area, so that you can restore it. */
Rect canvas_clip(Canvas *canvas, Rect area);
float canvas_scale(const Canvas *canvas);
/* Converts `area` to pixels of the framebuffer. */
PixelRect canvas_pixels(const Canvas *canvas, Rect area);

/* `radius` rounds the corners. */
void canvas_fill(Canvas *canvas, Rect rect, float radius, Colour colour);
void canvas_outline(Canvas *canvas, Rect rect, float radius, float thickness, Colour colour);
/* A background for text: a slightly translucent rectangle with round corners and a border. */
void canvas_panel(Canvas *canvas, Rect rect);
void canvas_disc(Canvas *canvas, Point centre, float radius, Colour colour);
void canvas_ring(Canvas *canvas, Point centre, float radius, float thickness, Colour colour);
void canvas_line(Canvas *canvas, Point from, Point to, float thickness, Colour colour);
void canvas_arrow(Canvas *canvas, Point from, Point to, float thickness, Colour colour);
void canvas_triangle(Canvas *canvas, Point a, Point b, Point c, Colour colour);

/* Draws one line of UTF-8 text and returns its width. `at.y` is the top of the line, and `at.x` is its left
 * end, centre or right end, depending on the style's alignment. */
float canvas_text(Canvas *canvas, Point at, TextStyle style, const char *text);
float canvas_text_width(Canvas *canvas, TextStyle style, const char *text);
float text_line_height(TextStyle style);
/* Draws text wrapped to the width of `box`, and returns the height used. A line feed starts a new line. Text
 * that is too long for the box is cut off with an ellipsis. */
float canvas_paragraph(Canvas *canvas, Rect box, TextStyle style, const char *text);
float canvas_paragraph_height(Canvas *canvas, float width, TextStyle style, const char *text);

/* text/text_layout.c builds the text functions above from these two. `pen` is on the baseline, the line that
 * letters sit on, and is measured in pixels instead of points. */
const Fonts *canvas_fonts(const Canvas *canvas);
void canvas_glyph(Canvas *canvas, Point pen, TextStyle style, int character);

#endif
