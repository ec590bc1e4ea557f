/* Reading pixels back from OpenGL, and writing them with libpng. */
#include "render/export/image.h"

#include "platform/files.h"
#include "platform/opengl.h"
#include "render/export/quantise.h"

#include <png.h>

#define UNSEEN_ERROR 1.0 /* of 255, as a root mean square */

Image image_of_framebuffer(PixelRect part)
{
    const size_t width = (size_t)part.width, height = (size_t)part.height;
    Image image = {part.width, part.height, NEW_ARRAY(Colour, width * height)};
    glReadPixels(part.x, part.y, part.width, part.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels);
    /* OpenGL gives the bottom row first. */
    for (size_t row = 0; row < (height + 1) / 2; row++) {
        Colour *upper = image.pixels + row * width, *lower = image.pixels + (height - 1 - row) * width;
        for (size_t column = 0; column < width; column++) {
            const Colour swapped = upper[column];
            upper[column] = lower[column];
            lower[column] = swapped;
            upper[column].alpha = lower[column].alpha = 255;
        }
    }
    return image;
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}

/* Whether the table stands for the image so well that nobody could tell. */
static bool is_faithful(const Quantised *quantised, const Image *image, size_t count)
{
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        const Colour real = image->pixels[i], near = quantised->table[quantised->entries[i]];
        const int red = real.red - near.red, green = real.green - near.green, blue = real.blue - near.blue;
        squares += (red * red + green * green + blue * blue) / 3.0;
    }
    return squares / (double)count < UNSEEN_ERROR * UNSEEN_ERROR;
}

/* Most pictures fit a table of 255 colours, and are then a third of the size. */
bool image_write_png(const Image *image, const char *path, Problem *problem)
{
    Quantised quantised = quantise(image, 255);
    quantised.table[0].alpha = 255; /* unused, and would mark the file as having transparency */
    const bool by_table = is_faithful(&quantised, image, (size_t)image->width * (size_t)image->height);
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = by_table ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGBA,
                     .colormap_entries = COUNT_OF(quantised.table)};
    const void *pixels = by_table ? (const void *)quantised.entries : image->pixels;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    uint8_t *bytes = NEW_ARRAY(uint8_t, size);
    const bool written = png_image_write_to_memory(&png, bytes, &size, 0, pixels, 0, quantised.table)
                             ? file_write(path, bytes, size, problem)
                             : FAIL(problem, "cannot encode %s: %s", path, png.message);
    free(bytes);
    free(quantised.entries);
    return written;
}
