/* How a piece of text looks. */
#ifndef RENDER_TEXT_TEXT_STYLE_H
#define RENDER_TEXT_TEXT_STYLE_H

#include "render/palette.h"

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
    float size; /* points; 13 suits ordinary text. Measures within a font are multiples of this, called ems */
    Colour colour;
    Typeface face;
    Alignment alignment;
} TextStyle;

#endif
