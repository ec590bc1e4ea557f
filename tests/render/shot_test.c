/* Tests `hooke shot` by running it as a user would. */
#include "pixels.h"

#include <gif_lib.h>
#include <sys/stat.h>

#define SMALL "--size", "480x270"

/* A student's folder with the answers to sheet 3, in which one piece of the spring is replaced. */
static Path answers_with_spring(const char *old, const char *replacement)
{
    const Path folder = scratch_folder();
    copy_folder("solutions/sheet3", path_of("%s/sheet3", folder.text).text);
    replace_in_file(path_of("%s/sheet3/spring.c", folder.text).text, old, replacement);
    return folder;
}

static Path scratch_file(const char *name)
{
    return path_of("%s/%s", scratch_folder().text, name);
}

static int pixels_like(const char *path, Colour colour)
{
    Image image = read_png(path);
    const int count = count_pixels_like(&image, colour);
    image_free(&image);
    return count;
}

static int patches_between(const char *first, const char *second)
{
    Image a = read_png(first), b = read_png(second);
    const int count = count_different_patches(&a, &b);
    image_free(&a);
    image_free(&b);
    return count;
}

START_TEST(right_and_wrong_answers_look_different)
{
    const Path right = answers_with_spring("spring->rest_length", "(spring->rest_length)");
    const Path wrong = answers_with_spring("spring->rest_length", "0");
    const Path solved = scratch_file("solved.png"), mine = scratch_file("mon résultat.png"),
               bare = scratch_file("bare.png");
    ASSERT_STATUS(HOOKE("shot", "7", "--solution", SMALL, "-o", solved.text), 0);
    ASSERT_STATUS(HOOKE("shot", "7", "--assignments", right.text, SMALL, "-o", mine.text), 0);
    ck_assert_int_eq(patches_between(solved.text, mine.text), 0);
    ASSERT_STATUS(HOOKE("shot", "7", "--assignments", wrong.text, SMALL, "-o", mine.text), 0);
    ASSERT_STATUS(HOOKE("shot", "7", "--assignments", wrong.text, SMALL, "--no-ghost", "-o", bare.text), 0);
    ck_assert_int_gt(patches_between(solved.text, bare.text), 30);
    ck_assert_int_gt(patches_between(mine.text, bare.text), 3);
}

START_TEST(a_comparison_gives_its_verdict)
{
    const Path wrong = answers_with_spring("spring->rest_length", "0"), file = scratch_file("compared.png");
    ASSERT_STATUS(HOOKE("shot", "7", "--compare", "--solution", "-o", file.text), 0);
    const int green = pixels_like(file.text, palette.good), red = pixels_like(file.text, palette.bad);
    ASSERT_STATUS(HOOKE("shot", "7", "--compare", "--assignments", wrong.text, "-o", file.text), 0);
    ck_assert_int_lt(pixels_like(file.text, palette.good), green - 300);
    ck_assert_int_gt(pixels_like(file.text, palette.bad), red + 300);
}

START_TEST(overlays_plots_and_notes_are_drawn)
{
    const Path plain = scratch_file("plain.png"), full = scratch_file("full.png");
    ASSERT_STATUS(HOOKE("shot", "7", "--solution", "-o", plain.text), 0);
    ASSERT_STATUS(HOOKE("shot", "7", "--solution", "--overlays", "velocities,forces", "--plots", "all", "-o",
                        full.text),
                  0);
    const Colour marks[] = {palette.velocity, palette.pull, palette.yours};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        ck_assert_int_gt(pixels_like(full.text, marks[i]), pixels_like(plain.text, marks[i]) + 30);

    const Run unwritten = HOOKE("shot", "7", "--assignments", scratch_folder().text, "-o", full.text);
    ASSERT_STATUS(unwritten, 0);
    ASSERT_HAS(unwritten.errors, "spring_update_acceleration");
    ck_assert_int_gt(pixels_like(full.text, palette.warning), pixels_like(plain.text, palette.warning) + 100);
}

/* Draws a frame over what is shown so far, and returns its delay in hundredths of a second. */
static int play_frame(GifFileType *gif, int index, Image *shown)
{
    GraphicsControlBlock control;
    ck_assert(DGifSavedExtensionToGCB(gif, index, &control));
    const SavedImage *frame = &gif->SavedImages[index];
    ck_assert(frame->ImageDesc.Width == shown->width && frame->ImageDesc.Height == shown->height);
    for (int i = 0; i < shown->width * shown->height; i++) {
        const GifColorType colour = frame->ImageDesc.ColorMap->Colors[frame->RasterBits[i]];
        if (frame->RasterBits[i] != control.TransparentColor)
            shown->pixels[i] = (Colour){colour.Red, colour.Green, colour.Blue, 255};
    }
    return control.DelayTime;
}

START_TEST(a_gif_plays_the_scene_at_its_true_speed)
{
    const Path animation = scratch_file("film.gif"), still = scratch_file("still.png");
    umask(022);
    ASSERT_STATUS(HOOKE("shot", "7", "--solution", "--time", "0.6", SMALL, "-o", animation.text), 0);
    ASSERT_STATUS(HOOKE("shot", "7", "--solution", "--time", "0.6", SMALL, "-o", still.text), 0);
    struct stat status;
    ck_assert(stat(animation.text, &status) == 0 && (status.st_mode & 0777) == 0644);

    GifFileType *gif = DGifOpenFileName(animation.text, NULL);
    ck_assert(gif != NULL && DGifSlurp(gif));
    ck_assert_int_ge(gif->ImageCount, 10);
    Image end = read_png(still.text),
          shown = {end.width, end.height, NEW_ARRAY(Colour, (size_t)end.width * end.height)};
    int hundredths = play_frame(gif, 0, &shown);
    ck_assert_int_gt(count_different_patches(&shown, &end), 20);
    for (int i = 1; i < gif->ImageCount - 1; i++)
        hundredths += play_frame(gif, i, &shown);
    play_frame(gif, gif->ImageCount - 1, &shown);
    ck_assert_int_eq(hundredths, 60);
    ck_assert_int_eq(count_different_patches(&shown, &end), 0);
    image_free(&end);
    image_free(&shown);
    DGifCloseFile(gif, NULL);
}

START_TEST(failing_code_still_gives_a_picture)
{
    static const char *const endings[][2] = {
        {"(a->velocity.y < -3 ? *(volatile float *)0 : spring->rest_length)", "spring.c"},
        {"(a->velocity.y < -3 ? NAN : spring->rest_length)", "NaN"}};
    const Path folder = answers_with_spring("spring->rest_length", endings[_i][0]);
    const Path file = scratch_file("failed.png"), start = scratch_file("start.png");
    const Run run = HOOKE("shot", "7", "--assignments", folder.text, "-o", file.text);
    ASSERT_STATUS(run, 1);
    ASSERT_HAS(run.errors, endings[_i][1]);
    ck_assert_int_gt(pixels_like(file.text, palette.bad), 200);
    ASSERT_STATUS(HOOKE("shot", "7", "--assignments", folder.text, "--time", "0", "-o", start.text), 0);
    ck_assert_int_gt(patches_between(file.text, start.text), 100);
}

START_TEST(code_that_does_not_compile_gives_no_picture)
{
    const Path folder = answers_with_spring("spring->rest_length", "spring->rest"),
               file = scratch_file("none.png");
    const Run run = HOOKE("shot", "7", "--assignments", folder.text, "-o", file.text);
    ASSERT_STATUS(run, 1);
    ASSERT_HAS(run.errors, "spring.c:");
    ck_assert(!file_exists(file.text));
}

START_TEST(usage_errors_say_what_to_do)
{
    const Path file = scratch_file("x.png"), folder = scratch_file("folder.png");
    ck_assert(folder_make(folder.text, NULL));
    const struct {
        Run run;
        const char *remedy;
    } calls[] = {
        {HOOKE("shot", "99", "-o", file.text), "hooke scenes"},
        {HOOKE("shot", "7"), "-o picture.png"},
        {HOOKE("shot", "7", "-o", scratch_file("x.jpg").text), ".gif for an animation"},
        {HOOKE("shot", "7", "-o", scratch_file("absent/x.png").text), "there is no folder"},
        {HOOKE("shot", "7", "-o", folder.text), "Choose another name"},
        {HOOKE("shot", "7", "-o", file.text, "--size", "9x9"), "1920x1080"},
        {HOOKE("shot", "7", "-o", file.text, "--time", "-1"), "--time"},
        {HOOKE("shot", "7", "-o", file.text, "--overlays", "axes,wind"), "velocities,forces"},
        {RUN("env", "HOOKE_FONTS=/absent", hooke_program(), "shot", "7", "-o", file.text),
         "fonts-dejavu-core"},
        {RUN("env", "__EGL_VENDOR_LIBRARY_FILENAMES=/absent", hooke_program(), "shot", "7", "-o", file.text),
         "libegl-mesa0"},
    };
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        ASSERT_STATUS(calls[i].run, 2);
        ASSERT_HAS(calls[i].run.errors, calls[i].remedy);
    }
    ck_assert(!file_exists(file.text));
}

Suite *shot_suite(void)
{
    Suite *suite = suite_create("shot");
    TCase *cases = tcase_create("shot");
    tcase_add_test(cases, right_and_wrong_answers_look_different);
    tcase_add_test(cases, a_comparison_gives_its_verdict);
    tcase_add_test(cases, overlays_plots_and_notes_are_drawn);
    tcase_add_test(cases, a_gif_plays_the_scene_at_its_true_speed);
    tcase_add_loop_test(cases, failing_code_still_gives_a_picture, 0, 2);
    tcase_add_test(cases, code_that_does_not_compile_gives_no_picture);
    tcase_add_test(cases, usage_errors_say_what_to_do);
    suite_add_tcase(suite, cases);
    return suite;
}
