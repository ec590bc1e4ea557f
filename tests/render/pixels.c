/* Reads PNG files with libpng alone, so that a mistake in our own writing code would show. */
#include "pixels.h"

#include <png.h>

enum {
    MAX_SIMILAR_GAP = 14, /* out of 255 */
    PATCH_SIZE = 6,       /* pixels along a side */
    MAX_PATCH_GAP = 48,   /* out of 255 */
};

Image read_png(const char *path)
{
    png_image png = {.version = PNG_IMAGE_VERSION};
    ck_assert_msg(png_image_begin_read_from_file(&png, path), "%s: %s", path, png.message);
    png.format = PNG_FORMAT_RGBA;
    const Image image = {(int)png.width, (int)png.height, NEW_ARRAY(Colour, (size_t)png.width * png.height)};
    ck_assert_msg(png_image_finish_read(&png, NULL, image.pixels, 0, NULL), "%s: %s", path, png.message);
    return image;
}

Colour pixel_at(const Image *image, int x, int y)
{
    return image->pixels[y * image->width + x];
}

static int largest(int a, int b, int c)
{
    const int larger = abs(a) > abs(b) ? abs(a) : abs(b);
    return larger > abs(c) ? larger : abs(c);
}

int colour_gap(Colour a, Colour b)
{
    return largest(a.red - b.red, a.green - b.green, a.blue - b.blue);
}

int count_pixels_like(const Image *image, Colour colour)
{
    int count = 0;
    for (int i = 0; i < image->width * image->height; i++)
        count += colour_gap(image->pixels[i], colour) <= MAX_SIMILAR_GAP;
    return count;
}

int count_different_pixels(const Image *a, const Image *b)
{
    ck_assert(a->width == b->width && a->height == b->height);
    int count = 0;
    for (int i = 0; i < a->width * a->height; i++)
        count += colour_gap(a->pixels[i], b->pixels[i]) > 0;
    return count;
}

static bool patch_differs(const Image *a, const Image *b, int left, int top)
{
    int red = 0, green = 0, blue = 0;
    for (int i = 0; i < PATCH_SIZE * PATCH_SIZE; i++) {
        const int x = left + i % PATCH_SIZE, y = top + i / PATCH_SIZE;
        red += pixel_at(a, x, y).red - pixel_at(b, x, y).red;
        green += pixel_at(a, x, y).green - pixel_at(b, x, y).green;
        blue += pixel_at(a, x, y).blue - pixel_at(b, x, y).blue;
    }
    return largest(red, green, blue) > MAX_PATCH_GAP * PATCH_SIZE * PATCH_SIZE;
}

int count_different_patches(const Image *a, const Image *b)
{
    ck_assert(a->width == b->width && a->height == b->height);
    int count = 0;
    for (int top = 0; top + PATCH_SIZE <= a->height; top += PATCH_SIZE)
        for (int left = 0; left + PATCH_SIZE <= a->width; left += PATCH_SIZE)
            count += patch_differs(a, b, left, top);
    return count;
}
