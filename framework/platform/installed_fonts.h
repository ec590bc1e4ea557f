/* The fonts that are installed on this computer. */
#ifndef PLATFORM_INSTALLED_FONTS_H
#define PLATFORM_INSTALLED_FONTS_H

#include "base/text.h"

/* Adds the path of every installed font file to `paths`. */
void installed_fonts_list(Strings *paths);

#endif
