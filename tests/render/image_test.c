/* Tests that a PNG file holds exactly the pixels that were written. */
#include "pixels.h"

START_TEST(a_png_keeps_every_pixel)
{
    /* A gentle gradient with 512 colours, which a table of 256 could only approximate. */
    Image image = {33, 32, NEW_ARRAY(Colour, (size_t)33 * 32)};
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = (Colour){200 + i % 8, 100 + i / 8 % 8, 50 + i / 64 % 8, 255};
    const Path file = path_of("%s/gradient.png", scratch_folder().text);
    ck_assert(image_write_png(&image, file.text, NULL));

    Image saved = read_png(file.text);
    ck_assert_int_eq(count_different_pixels(&image, &saved), 0);
    ck_assert_int_eq(pixel_at(&saved, 0, 0).alpha, 255);
    image_free(&image);
    image_free(&saved);
}

Suite *image_suite(void)
{
    Suite *suite = suite_create("image");
    TCase *cases = tcase_create("image");
    tcase_add_test(cases, a_png_keeps_every_pixel);
    suite_add_tcase(suite, cases);
    return suite;
}
