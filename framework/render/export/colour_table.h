/* A GIF frame can have at most 256 colours. This chooses a table of colours that suit an image, and
 * replaces each pixel by an index into the table. The usual name for that is colour quantisation. */
#ifndef RENDER_EXPORT_COLOUR_TABLE_H
#define RENDER_EXPORT_COLOUR_TABLE_H

#include "render/export/image.h"

typedef struct IndexedImage {
    Colour table[256]; /* entry 0 is used for all pixels with an alpha of 0 */
    uint8_t *indices;  /* one for each pixel; release with free() */
} IndexedImage;

/* Fills the table's entries from 1 to `colour_count`, which may be at most 255. */
IndexedImage indexed_image_of(const Image *image, int colour_count);

#endif
