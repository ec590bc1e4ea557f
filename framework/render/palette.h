/* The colours of the window and of pictures.
 *
 * The hues come from Okabe and Ito's palette, which was designed so that colour-blind people can tell them
 * apart. Even so, no meaning depends on hue alone: there is always a shape or a word as well. */
#ifndef RENDER_PALETTE_H
#define RENDER_PALETTE_H

#include <stdint.h>

/* A colour in sRGB. Alpha is the opacity, from 0 (invisible) to 255 (opaque). */
typedef struct Colour {
    uint8_t red, green, blue, alpha;
} Colour;

typedef struct Palette {
    /* The interface is dark on light, like a lecture slide. */
    Colour paper;                      /* the background */
    Colour panel, border;              /* the fill and the outline of a panel */
    Colour ink, faint_ink;             /* text, and less important text */
    Colour accent, good, warning, bad; /* all are readable as text on the background */
    /* These tell the student's result from the reference. */
    Colour yours, reference;
    /* The scene. `fixed` is for fixed bodies, and `sketch` for the lines and arrows that a scene draws. */
    Colour sky, fixed, spring, rope, rod, sketch;
    /* The overlays. */
    Colour velocity, change, pull, push, contact, axes[3];
} Palette;

extern const Palette palette;

/* The colour of a body with this colour index. The colours repeat, so any index is valid. */
Colour palette_body(int index);
/* Multiplies the colour's alpha by `opacity`, which runs from 0 to 1. */
Colour colour_faded(Colour colour, float opacity);
/* Blends from one colour to the other as `fraction` runs from 0 to 1. */
Colour colour_mix(Colour from, Colour to, float fraction);

#endif
