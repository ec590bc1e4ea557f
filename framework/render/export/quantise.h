/* Choosing a small table of colours for an image, as GIF needs and PNG can use. */
#ifndef RENDER_EXPORT_QUANTISE_H
#define RENDER_EXPORT_QUANTISE_H

#include "render/export/image.h"

typedef struct Quantised {
    Colour table[256]; /* entry 0 stands for every pixel with an alpha of 0 */
    uint8_t *entries;  /* one for each pixel; release with free() */
} Quantised;

/* Uses the entries from 1 to `colours`, which is at most 255. */
Quantised quantise(const Image *image, int colours);

#endif
