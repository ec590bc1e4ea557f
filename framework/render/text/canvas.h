/* Flat drawing over the current framebuffer: panels, lines and words, all with smooth edges.
 *
 * Shapes are collected and drawn in order, in few calls. Sizes are in points (see rect.h).
 * A shape with a NaN in it is left out. */
#ifndef RENDER_TEXT_CANVAS_H
#define RENDER_TEXT_CANVAS_H

#include "base/problem.h"
#include "base/rect.h"
#include "render/export/image.h"
#include "render/palette.h"

typedef struct Canvas Canvas;

typedef enum Typeface {
    FACE_REGULAR,
    FACE_BOLD,
    FACE_MONO,
    FACE_COUNT
} Typeface;

typedef enum Alignment {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
} Alignment;

typedef struct TextStyle {
    float size; /* points to the em; 13 suits running text */
    Colour colour;
    Typeface face;
    Alignment alignment;
} TextStyle;

/* Needs a current context. Fails where the DejaVu fonts are not installed. */
Canvas *canvas_new(Problem *problem);
void canvas_free(Canvas *canvas);

/* Starts a picture on a framebuffer of that many pixels, with `scale` pixels to a point, and
 * returns the whole of it. Clears it to the colour of paper. */
Rect canvas_begin(Canvas *canvas, int width, int height, float scale);
/* Draws what has been collected. Call it last, before showing or reading the picture. */
void canvas_flush(Canvas *canvas);
/* Later shapes show only inside `area`. Returns the area that held before, to be put back. */
Rect canvas_clip(Canvas *canvas, Rect area);
float canvas_scale(const Canvas *canvas);
/* Where `area` lies in the framebuffer. */
PixelRect canvas_pixels(const Canvas *canvas, Rect area);

/* `radius` rounds the corners. */
void canvas_fill(Canvas *canvas, Rect rect, float radius, Colour colour);
void canvas_outline(Canvas *canvas, Rect rect, float radius, float thickness, Colour colour);
/* A card to write on: rounded, with a border, and letting a little of the scene through. */
void canvas_panel(Canvas *canvas, Rect rect);
void canvas_disc(Canvas *canvas, Point centre, float radius, Colour colour);
void canvas_ring(Canvas *canvas, Point centre, float radius, float thickness, Colour colour);
void canvas_line(Canvas *canvas, Point from, Point to, float thickness, Colour colour);
void canvas_arrow(Canvas *canvas, Point from, Point to, float thickness, Colour colour);
void canvas_triangle(Canvas *canvas, Point a, Point b, Point c, Colour colour);

/* One line of UTF-8 whose top is at `at.y`; `at.x` is its left end, centre or right end, by the
 * style's alignment. Returns its width. */
float canvas_text(Canvas *canvas, Point at, TextStyle style, const char *text);
float canvas_text_width(Canvas *canvas, TextStyle style, const char *text);
float text_line_height(TextStyle style);
/* Text broken at line feeds, and wherever else it must be to fit the width of `box`. What is too
 * long for its height ends in an ellipsis. Returns the height used. */
float canvas_paragraph(Canvas *canvas, Rect box, TextStyle style, const char *text);
float canvas_paragraph_height(Canvas *canvas, float width, TextStyle style, const char *text);

#endif
