/* Packs glyphs into the texture row by row, and finds them again through a hash table. Each glyph is
 * rasterised at exactly the size at which it is shown, which keeps small text sharp. */
#include "render/text/glyph_atlas.h"

#include "base/memory.h"
#include "base/random.h"
#include "render/gl/texture.h"

enum {
    TEXTURE_SIZE = 1024, /* pixels along each side */
    SLOT_COUNT = 8192,   /* the hash table is never more than half full, so searches stay short */
};

typedef struct Slot {
    GlyphKey key; /* a size of 0 marks a free slot */
    Glyph glyph;
} Slot;

struct GlyphAtlas {
    const Fonts *fonts;
    GLuint texture;
    Slot slots[SLOT_COUNT];
    int used_slots;
    int next_x, row_y, row_height; /* pixels: where the next glyph goes, and the tallest in its row */
};

GlyphAtlas *glyph_atlas_new(const Fonts *fonts)
{
    GlyphAtlas *atlas = NEW(GlyphAtlas);
    atlas->fonts = fonts;
    atlas->texture = texture_new(UNIT_GLYPH_ATLAS);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, TEXTURE_SIZE, TEXTURE_SIZE, 0, GL_RED, GL_UNSIGNED_BYTE, NULL);
    return atlas;
}

void glyph_atlas_free(GlyphAtlas *atlas)
{
    if (atlas == NULL)
        return;
    glDeleteTextures(1, &atlas->texture);
    free(atlas);
}

static bool reserve_space(GlyphAtlas *atlas, int width, int height, Rect *space)
{
    if (atlas->next_x + width > TEXTURE_SIZE) {
        atlas->row_y += atlas->row_height;
        atlas->next_x = atlas->row_height = 0;
    }
    if (width > TEXTURE_SIZE || atlas->row_y + height > TEXTURE_SIZE)
        return false;
    *space = (Rect){(float)atlas->next_x, (float)atlas->row_y, (float)width, (float)height};
    atlas->next_x += width;
    if (height > atlas->row_height)
        atlas->row_height = height;
    return true;
}

static bool add_to_texture(GlyphAtlas *atlas, GlyphKey key, Glyph *glyph)
{
    GlyphBitmap bitmap = fonts_rasterise(atlas->fonts, key);
    glyph->offset = (Point){(float)bitmap.left, (float)bitmap.top};
    const bool fits = reserve_space(atlas, bitmap.width, bitmap.height, &glyph->in_texture);
    if (fits && bitmap.coverage != NULL) {
        glyph_atlas_bind(atlas);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1); /* the bitmap's rows have no padding */
        glTexSubImage2D(GL_TEXTURE_2D, 0, (GLint)glyph->in_texture.x, (GLint)glyph->in_texture.y,
                        bitmap.width, bitmap.height, GL_RED, GL_UNSIGNED_BYTE, bitmap.coverage);
    }
    glyph_bitmap_free(&bitmap);
    return fits;
}

static bool same_key(GlyphKey a, GlyphKey b)
{
    return a.character == b.character && a.face == b.face && a.size == b.size &&
           a.subpixel_shift == b.subpixel_shift;
}

const Glyph *glyph_atlas_get(GlyphAtlas *atlas, GlyphKey key)
{
    size_t index = hash_bytes(0, &key, sizeof key) % SLOT_COUNT;
    for (; atlas->slots[index].key.size != 0; index = (index + 1) % SLOT_COUNT)
        if (same_key(atlas->slots[index].key, key))
            return &atlas->slots[index].glyph;
    Slot *slot = &atlas->slots[index];
    if (atlas->used_slots >= SLOT_COUNT / 2 || !add_to_texture(atlas, key, &slot->glyph))
        return NULL;
    slot->key = key;
    atlas->used_slots++;
    return &slot->glyph;
}

void glyph_atlas_clear(GlyphAtlas *atlas)
{
    memset(atlas->slots, 0, sizeof atlas->slots);
    atlas->used_slots = atlas->next_x = atlas->row_y = atlas->row_height = 0;
}

void glyph_atlas_bind(const GlyphAtlas *atlas)
{
    texture_bind(atlas->texture, UNIT_GLYPH_ATLAS);
}
