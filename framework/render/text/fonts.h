/* The three DejaVu fonts that all text is set in.
 *
 * A glyph is the shape that a font has for one character. This file measures glyphs and rasterises them,
 * which means turning their outlines into pixels. */
#ifndef RENDER_TEXT_FONTS_H
#define RENDER_TEXT_FONTS_H

#include "base/problem.h"
#include "render/text/text_style.h"

typedef struct Fonts Fonts;

/* Everything that decides what a glyph's pixels look like. */
typedef struct GlyphKey {
    int character; /* a Unicode code point */
    Typeface face;
    float size;           /* pixels */
    float subpixel_shift; /* how far into a pixel it starts, so that letters can be spaced evenly */
} GlyphKey;

typedef struct GlyphBitmap {
    int width, height; /* pixels */
    int left, top;     /* pixels from the pen's position on the baseline to the top left corner */
    uint8_t *coverage; /* 0 to 255 for each pixel, row by row; NULL for a blank glyph */
} GlyphBitmap;

/* Loads the fonts from the folder that HOOKE_FONTS names or, if that is not set, from among the installed
 * fonts. If one is missing this fails, because any other font would change every picture. */
Fonts *fonts_new(Problem *problem);
void fonts_free(Fonts *fonts);

/* How far the pen, which is the place for the next glyph, moves to the right after this character. The unit
 * is the em, which equals the size of the text. */
float fonts_advance(const Fonts *fonts, Typeface face, int character);
GlyphBitmap fonts_rasterise(const Fonts *fonts, GlyphKey key);
void glyph_bitmap_free(GlyphBitmap *bitmap);

#endif
