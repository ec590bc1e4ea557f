/* Reading pictures back, and comparing them as an eye would. */
#ifndef VIEW_TESTS_PIXELS_H
#define VIEW_TESTS_PIXELS_H

#include "render/export/image.h"
#include "support/support.h"

Image read_png(const char *path);
Colour pixel_at(const Image *image, int x, int y);
/* The largest difference in any of red, green and blue. */
int colour_gap(Colour a, Colour b);
int count_pixels_like(const Image *image, Colour colour);
int count_different_pixels(const Image *a, const Image *b);
/* Counts the small squares whose mean colours plainly differ. Two drivers that only smooth edges
 * differently have none; a body that has moved by its radius has several. */
int count_different_patches(const Image *a, const Image *b);

#endif
