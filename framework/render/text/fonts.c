/* Finds the font files and reads them with stb_truetype. */
#include "render/text/fonts.h"

#include "platform/files.h"
#include "platform/installed_fonts.h"

#include <stb/stb_truetype.h>

enum {
    ASCII_COUNT = 128
};

static const char *const FILE_NAMES[FACE_COUNT] = {
    [FACE_REGULAR] = "DejaVuSans.ttf",
    [FACE_BOLD] = "DejaVuSans-Bold.ttf",
    [FACE_MONO] = "DejaVuSansMono.ttf",
};

typedef struct Font {
    Text file; /* `info` points into these bytes */
    stbtt_fontinfo info;
    float ascii_advances[ASCII_COUNT]; /* cached, because wrapping text asks for them very often */
} Font;

struct Fonts {
    Font faces[FACE_COUNT];
};

static Strings list_font_files(void)
{
    Strings paths = {0};
    const char *folder = getenv("HOOKE_FONTS");
    if (folder == NULL || *folder == '\0')
        installed_fonts_list(&paths);
    else
        for (int face = 0; face < FACE_COUNT; face++)
            strings_printf(&paths, "%s/%s", folder, FILE_NAMES[face]);
    return paths;
}

static bool read_font_file(const Strings *paths, const char *name, Text *contents)
{
    for (size_t i = 0; i < paths->count; i++)
        if (string_is(path_name(paths->items[i]), name))
            return file_read(paths->items[i], contents, NULL);
    return false;
}

/* stb_truetype trusts its input, so it must not be given some other kind of file. */
static bool is_truetype(const Text *file)
{
    static const char signature[] = {0, 1, 0, 0};
    return file->length >= sizeof signature && memcmp(file->chars, signature, sizeof signature) == 0;
}

static float measure_advance(const Font *font, int character)
{
    int advance = 0;
    stbtt_GetCodepointHMetrics(&font->info, character, &advance, NULL);
    return (float)advance * stbtt_ScaleForMappingEmToPixels(&font->info, 1);
}

static bool load_font(Font *font, const Strings *paths, const char *name, Problem *problem)
{
    if (!read_font_file(paths, name, &font->file) || !is_truetype(&font->file) ||
        !stbtt_InitFont(&font->info, (const unsigned char *)font->file.chars, 0))
        return FAIL(problem,
                    "cannot find the font %s. Install the DejaVu fonts (fonts-dejavu-core on Debian and "
                    "Ubuntu), or set HOOKE_FONTS to the folder that holds them.",
                    name);
    for (int character = 0; character < ASCII_COUNT; character++)
        font->ascii_advances[character] = measure_advance(font, character);
    return true;
}

Fonts *fonts_new(Problem *problem)
{
    Fonts *fonts = NEW(Fonts);
    Strings paths = list_font_files();
    bool loaded = true;
    for (int face = 0; face < FACE_COUNT && loaded; face++)
        loaded = load_font(&fonts->faces[face], &paths, FILE_NAMES[face], problem);
    strings_free(&paths);
    if (!loaded) {
        fonts_free(fonts);
        return NULL;
    }
    return fonts;
}

void fonts_free(Fonts *fonts)
{
    if (fonts == NULL)
        return;
    for (int face = 0; face < FACE_COUNT; face++)
        text_free(&fonts->faces[face].file);
    free(fonts);
}

float fonts_advance(const Fonts *fonts, Typeface face, int character)
{
    return character < ASCII_COUNT ? fonts->faces[face].ascii_advances[character]
                                   : measure_advance(&fonts->faces[face], character);
}

GlyphBitmap fonts_rasterise(const Fonts *fonts, GlyphKey key)
{
    const stbtt_fontinfo *info = &fonts->faces[key.face].info;
    const float scale = stbtt_ScaleForMappingEmToPixels(info, key.size);
    GlyphBitmap bitmap = {0};
    bitmap.coverage =
        stbtt_GetCodepointBitmapSubpixel(info, scale, scale, key.subpixel_shift, 0, key.character,
                                         &bitmap.width, &bitmap.height, &bitmap.left, &bitmap.top);
    return bitmap;
}

void glyph_bitmap_free(GlyphBitmap *bitmap)
{
    stbtt_FreeBitmap(bitmap->coverage, NULL);
    bitmap->coverage = NULL;
}
