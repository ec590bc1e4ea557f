/* Glyphs are drawn by stb_truetype at the very size asked for, which keeps small text sharp. */
#include "render/text/fonts.h"

#include "base/random.h"
#include "platform/files.h"
#include "render/gl/shader_program.h"

#include <stb/stb_truetype.h>

enum {
    TEXTURE_SIDE = 1024,
    SLOTS = 8192, /* of the hash table, which is never more than half full */
    ASCII_COUNT = 128,
};

typedef struct Face {
    Text file;
    stbtt_fontinfo info;
    float ascii_advances[ASCII_COUNT]; /* wrapping a text asks for these very often */
} Face;

typedef struct Slot {
    GlyphKey key; /* a size of 0 marks a free slot */
    Glyph glyph;
} Slot;

struct Fonts {
    Face faces[FACE_COUNT];
    GLuint texture;
    Slot slots[SLOTS];
    int used_slots;
    /* The texture fills like a bookcase, shelf by shelf. */
    int shelf_x, shelf_y, shelf_height;
};

static Path find_font(const char *name)
{
    const char *chosen = getenv("HOOKE_FONTS"), *home = getenv("HOME");
    if (chosen != NULL && *chosen != '\0')
        return path_of("%.2000s/%s", chosen, name);
    static const char *const folders[] = {
        "/usr/share/fonts/truetype/dejavu",
        "/usr/share/fonts/dejavu-sans-fonts",
        "/usr/share/fonts/dejavu-sans-mono-fonts",
        "/usr/share/fonts/dejavu",
        "/usr/share/fonts/TTF",
        "/usr/share/fonts/truetype",
        "/usr/local/share/fonts/dejavu",
        "/Library/Fonts",
        "~/Library/Fonts",
        "~/.local/share/fonts",
        "~/.fonts",
    };
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        const bool at_home = folders[i][0] == '~' && home != NULL;
        const Path path = path_of("%.2000s%s/%s", at_home ? home : "", folders[i] + at_home, name);
        if (file_exists(path.text))
            return path;
    }
    return (Path){""};
}

static float measure_advance(const Face *face, int character)
{
    int advance = 0;
    stbtt_GetCodepointHMetrics(&face->info, character, &advance, NULL);
    return (float)advance * stbtt_ScaleForMappingEmToPixels(&face->info, 1);
}

static bool load_face(Face *face, const char *name, Problem *problem)
{
    static const char truetype_mark[] = {0, 1, 0, 0};
    if (!file_read(find_font(name).text, &face->file, NULL) || face->file.length < sizeof truetype_mark ||
        memcmp(face->file.chars, truetype_mark, sizeof truetype_mark) != 0 ||
        !stbtt_InitFont(&face->info, (const unsigned char *)face->file.chars, 0))
        return FAIL(problem,
                    "cannot find the font %s. Install the DejaVu fonts (fonts-dejavu-core on Debian and "
                    "Ubuntu), or set HOOKE_FONTS to the folder that holds them.",
                    name);
    for (int character = 0; character < ASCII_COUNT; character++)
        face->ascii_advances[character] = measure_advance(face, character);
    return true;
}

Fonts *fonts_new(Problem *problem)
{
    static const char *const files[FACE_COUNT] = {"DejaVuSans.ttf", "DejaVuSans-Bold.ttf",
                                                  "DejaVuSansMono.ttf"};
    Fonts *fonts = NEW(Fonts);
    for (int face = 0; face < FACE_COUNT; face++) {
        if (!load_face(&fonts->faces[face], files[face], problem)) {
            fonts_free(fonts);
            return NULL;
        }
    }
    fonts->texture = texture_new(UNIT_GLYPHS);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, TEXTURE_SIDE, TEXTURE_SIDE, 0, GL_RED, GL_UNSIGNED_BYTE, NULL);
    return fonts;
}

void fonts_free(Fonts *fonts)
{
    if (fonts == NULL)
        return;
    for (int face = 0; face < FACE_COUNT; face++)
        text_free(&fonts->faces[face].file);
    glDeleteTextures(1, &fonts->texture);
    free(fonts);
}

float fonts_advance(const Fonts *fonts, Typeface face, int character)
{
    return character < ASCII_COUNT ? fonts->faces[face].ascii_advances[character]
                                   : measure_advance(&fonts->faces[face], character);
}

static bool shelve(Fonts *fonts, int width, int height, Rect *place)
{
    if (fonts->shelf_x + width > TEXTURE_SIDE) {
        fonts->shelf_y += fonts->shelf_height;
        fonts->shelf_x = fonts->shelf_height = 0;
    }
    if (width > TEXTURE_SIDE || fonts->shelf_y + height > TEXTURE_SIDE)
        return false;
    *place = (Rect){(float)fonts->shelf_x, (float)fonts->shelf_y, (float)width, (float)height};
    fonts->shelf_x += width;
    if (height > fonts->shelf_height)
        fonts->shelf_height = height;
    return true;
}

static bool draw_glyph(Fonts *fonts, GlyphKey key, Glyph *glyph)
{
    const stbtt_fontinfo *info = &fonts->faces[key.face].info;
    const float scale = stbtt_ScaleForMappingEmToPixels(info, key.size);
    int width = 0, height = 0, left = 0, top = 0;
    unsigned char *pixels = stbtt_GetCodepointBitmapSubpixel(info, scale, scale, key.shift, 0, key.character,
                                                             &width, &height, &left, &top);
    glyph->offset = (Point){(float)left, (float)top};
    const bool fits = shelve(fonts, width, height, &glyph->in_texture);
    if (fits && pixels != NULL) {
        fonts_bind(fonts);
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        glTexSubImage2D(GL_TEXTURE_2D, 0, (GLint)glyph->in_texture.x, (GLint)glyph->in_texture.y, width,
                        height, GL_RED, GL_UNSIGNED_BYTE, pixels);
    }
    stbtt_FreeBitmap(pixels, NULL);
    return fits;
}

static bool same_key(GlyphKey a, GlyphKey b)
{
    return a.character == b.character && a.face == b.face && a.size == b.size && a.shift == b.shift;
}

const Glyph *fonts_glyph(Fonts *fonts, GlyphKey key)
{
    size_t index = hash_bytes(0, &key, sizeof key) % SLOTS;
    for (; fonts->slots[index].key.size != 0; index = (index + 1) % SLOTS)
        if (same_key(fonts->slots[index].key, key))
            return &fonts->slots[index].glyph;
    Slot *slot = &fonts->slots[index];
    if (fonts->used_slots >= SLOTS / 2 || !draw_glyph(fonts, key, &slot->glyph))
        return NULL;
    slot->key = key;
    fonts->used_slots++;
    return &slot->glyph;
}

void fonts_forget(Fonts *fonts)
{
    memset(fonts->slots, 0, sizeof fonts->slots);
    fonts->used_slots = fonts->shelf_x = fonts->shelf_y = fonts->shelf_height = 0;
}

void fonts_bind(const Fonts *fonts)
{
    texture_bind(fonts->texture, UNIT_GLYPHS);
}
