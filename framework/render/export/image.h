/* Pictures in memory, and PNG files. */
#ifndef RENDER_EXPORT_IMAGE_H
#define RENDER_EXPORT_IMAGE_H

#include "base/problem.h"
#include "render/palette.h"

/* In pixels from the bottom left corner, as OpenGL counts. */
typedef struct PixelRect {
    int x, y, width, height;
} PixelRect;

/* All zeros is an empty image. */
typedef struct Image {
    int width, height;
    Colour *pixels; /* row by row from the top */
} Image;

/* Copies a part of the current framebuffer. */
Image image_of_framebuffer(PixelRect part);
void image_free(Image *image);
bool image_write_png(const Image *image, const char *path, Problem *problem);

#endif
