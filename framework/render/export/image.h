/* Images in memory: reading one back from OpenGL, and saving it as a PNG file. */
#ifndef RENDER_EXPORT_IMAGE_H
#define RENDER_EXPORT_IMAGE_H

#include "base/problem.h"
#include "base/rect.h"
#include "render/palette.h"

/* A zeroed Image is empty. */
typedef struct Image {
    int width, height;
    Colour *pixels; /* row by row, from the top */
} Image;

/* Copies a part of the current framebuffer, and makes it opaque. */
Image image_of_framebuffer(PixelRect part);
void image_free(Image *image);
/* The file holds exactly the image's red, green and blue. It has no alpha channel. */
bool image_write_png(const Image *image, const char *path, Problem *problem);
/* The same with a table of at most 255 colours, which takes much less room. */
bool image_write_small_png(const Image *image, const char *path, Problem *problem);

#endif
