/* The DejaVu fonts, and a texture of the glyphs that have been asked for so far. */
#ifndef RENDER_TEXT_FONTS_H
#define RENDER_TEXT_FONTS_H

#include "render/text/canvas.h"

typedef struct Fonts Fonts;

/* A character as it is to be drawn. */
typedef struct GlyphKey {
    int character; /* its Unicode number */
    Typeface face;
    float size;  /* pixels to the em */
    float shift; /* how far into a pixel it starts, so that letters are spaced evenly */
} GlyphKey;

/* All in pixels. */
typedef struct Glyph {
    Rect in_texture;
    Point offset; /* of its top left corner, from its place on the baseline */
} Glyph;

Fonts *fonts_new(Problem *problem);
void fonts_free(Fonts *fonts);

/* How far the pen moves on, in ems. */
float fonts_advance(const Fonts *fonts, Typeface face, int character);
/* NULL when the texture is full: draw what uses it, call fonts_forget(), and ask again. */
const Glyph *fonts_glyph(Fonts *fonts, GlyphKey key);
void fonts_forget(Fonts *fonts);
void fonts_bind(const Fonts *fonts);

/* For lettering.c, which is the canvas's other half. `pen` is in pixels, on the baseline. */
const Fonts *canvas_fonts(const Canvas *canvas);
void canvas_glyph(Canvas *canvas, Point pen, TextStyle style, int character);

#endif
