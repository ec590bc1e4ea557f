/* Every colour in a picture. The hues are Okabe and Ito's, which colour-blind people can tell
 * apart, and no meaning rests on hue alone: there is always a shape or a word too. */
#ifndef RENDER_PALETTE_H
#define RENDER_PALETTE_H

#include <stdint.h>

/* sRGB; an alpha of 255 is opaque. */
typedef struct Colour {
    uint8_t red, green, blue, alpha;
} Colour;

typedef struct Palette {
    /* Panels and words: dark on light, as on a slide. */
    Colour paper, panel, border, ink, faint_ink;
    Colour accent, good, warning, bad; /* each is legible on paper */
    /* Whose result it is. */
    Colour yours, reference;
    /* The scene. */
    Colour sky, fixed, spring, rope, rod, sketch;
    /* Overlays. */
    Colour velocity, pull, push, contact, axes[3];
} Palette;

extern const Palette palette;

/* The colour for a body's place in the palette; any number is a place. */
Colour palette_body(int place);
/* `opacity` and `share` run from 0 to 1. */
Colour colour_faded(Colour colour, float opacity);
Colour colour_mix(Colour from, Colour to, float share);

#endif
