/* Asks fontconfig, the library that keeps track of the fonts on Linux and other Unix systems. */
#include "platform/installed_fonts.h"

#include <fontconfig/fontconfig.h>

static void add_paths(Strings *paths, const FcFontSet *fonts)
{
    FcChar8 *path = NULL;
    for (int i = 0; fonts != NULL && i < fonts->nfont; i++)
        if (FcPatternGetString(fonts->fonts[i], FC_FILE, 0, &path) == FcResultMatch)
            strings_add(paths, (const char *)path);
}

void installed_fonts_list(Strings *paths)
{
    FcConfig *config = FcInitLoadConfigAndFonts();
    if (config == NULL)
        return;
    /* By itself, fontconfig skips this folder when XDG_DATA_HOME points somewhere else. */
    FcConfigAppFontAddDir(config, (const FcChar8 *)"~/.local/share/fonts");
    add_paths(paths, FcConfigGetFonts(config, FcSetSystem));
    add_paths(paths, FcConfigGetFonts(config, FcSetApplication));
    FcConfigDestroy(config);
}
