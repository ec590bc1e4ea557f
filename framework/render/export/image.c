/* Reads pixels back from OpenGL, and encodes them with libpng. */
#include "render/export/image.h"

#include "platform/files.h"
#include "platform/opengl.h"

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

bool image_write_png(const Image *image, const char *path, Problem *problem)
{
    const size_t count = (size_t)image->width * (size_t)image->height;
    uint8_t *rgb = NEW_ARRAY(uint8_t, 3 * count);
    for (size_t i = 0; i < count; i++)
        memcpy(rgb + 3 * i, &image->pixels[i], 3);

    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    uint8_t *bytes = NEW_ARRAY(uint8_t, size);
    const bool written = png_image_write_to_memory(&png, bytes, &size, 0, rgb, 0, NULL)
                             ? file_write(path, bytes, size, problem)
                             : FAIL(problem, "cannot encode %s: %s", path, png.message);
    free(bytes);
    free(rgb);
    return written;
}
