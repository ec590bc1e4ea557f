/* Helpers that read pictures back, and compare them either exactly or as a person would. */
#ifndef TESTS_RENDER_PIXELS_H
#define TESTS_RENDER_PIXELS_H

#include "render/export/image.h"
#include "support/support.h"

Image read_png(const char *path);
Colour pixel_at(const Image *image, int x, int y);
/* The largest difference in any of red, green and blue. */
int colour_gap(Colour a, Colour b);
/* Counts the pixels that have this colour, or very nearly. */
int count_pixels_like(const Image *image, Colour colour);
int count_different_pixels(const Image *a, const Image *b);
/* Counts the small squares whose mean colours clearly differ. Two drivers that only smooth edges
 * differently give none, while a body that has moved by its own radius gives several. */
int count_different_patches(const Image *a, const Image *b);

#endif
