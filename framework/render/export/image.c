/* Reads pixels back from OpenGL, and encodes them with libpng. */
#include "render/export/image.h"

#include "platform/files.h"
#include "platform/opengl.h"
#include "render/export/colour_table.h"

#include <png.h>

Image image_of_framebuffer(PixelRect part)
{
    const size_t width = (size_t)part.width, height = (size_t)part.height;
    Image image = {part.width, part.height, NEW_ARRAY(Colour, width * height)};
    glReadPixels(part.x, part.y, part.width, part.height, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels);
    /* OpenGL returns the bottom row first, so turn the image upside down. */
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

static bool write_png(png_image png, const void *pixels, const void *table, const char *path,
                      Problem *problem)
{
    png.version = PNG_IMAGE_VERSION;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    uint8_t *bytes = NEW_ARRAY(uint8_t, size);
    const bool written = png_image_write_to_memory(&png, bytes, &size, 0, pixels, 0, table)
                             ? file_write(path, bytes, size, problem)
                             : FAIL(problem, "cannot encode %s: %s", path, png.message);
    free(bytes);
    return written;
}

/* Release the result with free(). */
static uint8_t *without_alpha(const Colour *colours, size_t count)
{
    uint8_t *rgb = NEW_ARRAY(uint8_t, 3 * count);
    for (size_t i = 0; i < count; i++)
        memcpy(rgb + 3 * i, &colours[i], 3);
    return rgb;
}

bool image_write_png(const Image *image, const char *path, Problem *problem)
{
    const png_image png = {
        .width = (png_uint_32)image->width, .height = (png_uint_32)image->height, .format = PNG_FORMAT_RGB};
    uint8_t *rgb = without_alpha(image->pixels, (size_t)image->width * (size_t)image->height);
    const bool written = write_png(png, rgb, NULL, path, problem);
    free(rgb);
    return written;
}

bool image_write_small_png(const Image *image, const char *path, Problem *problem)
{
    const IndexedImage indexed = indexed_image_of(image, 255);
    const png_image png = {.width = (png_uint_32)image->width,
                           .height = (png_uint_32)image->height,
                           .format = PNG_FORMAT_RGB_COLORMAP,
                           .colormap_entries = COUNT_OF(indexed.table)};
    uint8_t *table = without_alpha(indexed.table, COUNT_OF(indexed.table));
    const bool written = write_png(png, indexed.indices, table, path, problem);
    free(table);
    free(indexed.indices);
    return written;
}
