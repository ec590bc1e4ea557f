/* The glyph atlas: one texture that holds every glyph that has been needed so far. Text is drawn as one
 * small rectangle for each character, filled from this texture. */
#ifndef RENDER_TEXT_GLYPH_ATLAS_H
#define RENDER_TEXT_GLYPH_ATLAS_H

#include "base/rect.h"
#include "render/text/fonts.h"

typedef struct GlyphAtlas GlyphAtlas;

/* Both fields are in pixels. */
typedef struct Glyph {
    Rect in_texture;
    Point offset; /* from the pen's position on the baseline to the glyph's top left corner */
} Glyph;

/* Needs a current OpenGL context. The fonts must outlive the atlas. */
GlyphAtlas *glyph_atlas_new(const Fonts *fonts);
void glyph_atlas_free(GlyphAtlas *atlas);

/* Looks the glyph up, and adds it if it is new. Returns NULL if the atlas is full. In that case, draw
 * everything that still uses the atlas, clear it, and ask again. */
const Glyph *glyph_atlas_get(GlyphAtlas *atlas, GlyphKey key);
void glyph_atlas_clear(GlyphAtlas *atlas);
/* Makes the texture available to canvas.glsl. */
void glyph_atlas_bind(const GlyphAtlas *atlas);

#endif
