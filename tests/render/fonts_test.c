/* Tests how the fonts are found. Each test gives fontconfig a configuration with a single, empty font folder,
 * and then copies the fonts to where it wants them. Check runs every test in a process of its own, so the
 * changes to the environment do not last. */
#include "platform/installed_fonts.h"
#include "render/text/fonts.h"
#include "support/support.h"

static const char *const NAMES[] = {"DejaVuSans.ttf", "DejaVuSans-Bold.ttf", "DejaVuSansMono.ttf"};

static Path root;
static Strings really_installed;

static Path below_root(const char *path)
{
    return path_of("%s/%s", root.text, path);
}

static void set_up(void)
{
    installed_fonts_list(&really_installed);
    root = scratch_folder();
    write_file(below_root("fonts.conf").text,
               path_of("<fontconfig><dir>%s/system</dir><cachedir>%s/cache</cachedir></fontconfig>",
                       root.text, root.text)
                   .text);
    setenv("FONTCONFIG_FILE", below_root("fonts.conf").text, 1);
    setenv("HOME", below_root("home").text, 1);
    unsetenv("HOOKE_FONTS");
}

static void tear_down(void)
{
    strings_free(&really_installed);
}

static void copy_font(const char *name, const char *folder)
{
    size_t i = 0;
    while (i < really_installed.count && !string_is(path_name(really_installed.items[i]), name))
        i++;
    ck_assert_msg(i < really_installed.count, "%s is not installed", name);
    ck_assert(file_copy(really_installed.items[i], path_of("%s/%s/%s", root.text, folder, name).text, NULL));
}

static void copy_all_fonts(const char *folder)
{
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        copy_font(NAMES[i], folder);
}

static void assert_fonts_load(void)
{
    Problem problem;
    Fonts *fonts = fonts_new(&problem);
    ck_assert_msg(fonts != NULL, "%s", problem.message);
    ck_assert_float_lt(fonts_advance(fonts, FACE_REGULAR, 'i'), fonts_advance(fonts, FACE_BOLD, 'i'));
    ck_assert_float_eq(fonts_advance(fonts, FACE_MONO, 'i'), fonts_advance(fonts, FACE_MONO, 'W'));
    fonts_free(fonts);
}

static void assert_missing(const char *name)
{
    Problem problem;
    ck_assert_ptr_null(fonts_new(&problem));
    ASSERT_HAS(problem.message, name);
    ASSERT_HAS(problem.message, "fonts-dejavu-core");
}

START_TEST(fonts_are_found_in_separate_subfolders)
{
    copy_font("DejaVuSans.ttf", "system/sans");
    copy_font("DejaVuSans-Bold.ttf", "system/sans");
    copy_font("DejaVuSansMono.ttf", "system/mono");
    assert_fonts_load();
}

START_TEST(the_users_own_fonts_are_found_whatever_xdg_data_home_says)
{
    copy_all_fonts("home/.local/share/fonts");
    setenv("XDG_DATA_HOME", below_root("elsewhere").text, 1);
    assert_fonts_load();
}

START_TEST(no_other_font_replaces_a_missing_one)
{
    assert_missing("DejaVuSans.ttf");
    copy_font("DejaVuSans.ttf", "system");
    copy_font("DejaVuSansMono.ttf", "system");
    assert_missing("DejaVuSans-Bold.ttf");
}

START_TEST(hooke_fonts_is_the_only_place_searched_when_it_is_set)
{
    copy_all_fonts("chosen");
    setenv("HOOKE_FONTS", below_root("chosen").text, 1);
    assert_fonts_load();

    copy_all_fonts("system");
    write_file(below_root("chosen/DejaVuSansMono.ttf").text, "not a font");
    assert_missing("DejaVuSansMono.ttf");
    setenv("HOOKE_FONTS", "", 1);
    assert_fonts_load();
}

Suite *fonts_suite(void)
{
    Suite *suite = suite_create("fonts");
    TCase *cases = tcase_create("fonts");
    tcase_add_checked_fixture(cases, set_up, tear_down);
    tcase_add_test(cases, fonts_are_found_in_separate_subfolders);
    tcase_add_test(cases, the_users_own_fonts_are_found_whatever_xdg_data_home_says);
    tcase_add_test(cases, no_other_font_replaces_a_missing_one);
    tcase_add_test(cases, hooke_fonts_is_the_only_place_searched_when_it_is_set);
    suite_add_tcase(suite, cases);
    return suite;
}
