/* Installs Hooke in a path with a space and an accent, and uses it as an instructor or a game programmer
 * would. */
#include "support/support.h"

static Path home;
static Path prefix;

static void install(void)
{
    home = scratch_folder();
    prefix = path_of("%s/für alle", home.text);
    ASSERT_STATUS(RUN("make", "-j2", "install", path_of("PREFIX=%s", prefix.text).text), 0);
    setenv("PATH", path_of("%s/bin:%s", prefix.text, getenv("PATH")).text, 1);
}

START_TEST(a_new_course_works_from_any_folder_inside_it)
{
    ASSERT_HAS(RUN_IN(home.text, "hooke", "check").errors, "hooke new");
    ASSERT_STATUS(RUN_IN(home.text, "hooke", "new", "Physik für Spiele"), 0);
    const Path inside = path_of("%s/Physik für Spiele/assignments/sheet3", home.text);
    ASSERT_HAS(RUN_IN(inside.text, "hooke", "check", "3.1", "--json").output, "\"todo\"");
    ASSERT_STATUS(RUN_IN(inside.text, "hooke", "check", "3", "--solution"), 0);
    ASSERT_STATUS(RUN_IN(inside.text, "hooke", "shot", "7", "--solution", "-o", "bridge.png"), 0);
    ASSERT_STATUS(RUN_IN(inside.text, "hooke", "handout", "3", scratch_folder().text), 0);
}

START_TEST(a_german_locale_changes_no_number)
{
    const Path locales = scratch_folder();
    ASSERT_STATUS(RUN_IN(locales.text, "localedef", "-i", "de_DE", "-f", "UTF-8", "./de_DE.UTF-8"), 0);
    const Run plain = RUN("hooke", "trace", "7", "--solution", "--seconds", "0.5");
    setenv("LOCPATH", locales.text, 1);
    setenv("LC_ALL", "de_DE.UTF-8", 1);
    ck_assert_str_eq(RUN("locale", "decimal_point").output, ",\n");
    const Run german = RUN("hooke", "trace", "7", "--solution", "--seconds", "0.5");
    ASSERT_STATUS(german, 0);
    ck_assert(string_is(german.output, plain.output));
}

START_TEST(a_game_builds_through_pkg_config)
{
    /* pkg-config escapes the spaces in its answer, which only `eval` undoes. */
    setenv("PKG_CONFIG_PATH", path_of("%s/lib/pkgconfig", prefix.text).text, 1);
    setenv("GAME", path_of("%s/topple", home.text).text, 1);
    const Run run = RUN("sh", "-c",
                        "eval \"cc -std=c11 tests/released/1.0/topple.c $(pkg-config --cflags hooke) "
                        "-lhooke-answers $(pkg-config --libs hooke) -o \\\"\\$GAME\\\"\" && "
                        "\"$GAME\" < tests/released/1.0/topple-win.txt");
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.output, "You win");
}

START_TEST(the_man_page_and_completion_know_the_commands)
{
    ASSERT_HAS(read_file(path_of("%s/share/man/man1/hooke.1", prefix.text).text), ".SS hooke grade SHEET");
    const Path script = path_of("%s/share/bash-completion/completions/hooke", prefix.text);
    const Run run = RUN(
        "bash", "-c", ". \"$0\"; COMP_WORDS=(hooke check --wa); COMP_CWORD=2; _hooke hooke; echo $COMPREPLY",
        script.text);
    ck_assert_str_eq(run.output, "--watch\n");
}

START_TEST(uninstall_leaves_no_file)
{
    const Path stage = scratch_folder();
    const Path variable = path_of("DESTDIR=%s", stage.text);
    ASSERT_STATUS(RUN("make", "install", variable.text), 0);
    ck_assert(file_exists(path_of("%s/usr/local/bin/hooke", stage.text).text));
    ASSERT_STATUS(RUN("make", "uninstall", variable.text), 0);
    ck_assert_str_eq(RUN("find", stage.text, "!", "-type", "d").output, "");
}

Suite *install_suite(void)
{
    Suite *suite = suite_create("install");
    TCase *tests = tcase_create("install");
    tcase_set_tags(tests, NO_SANITIZED_CODE); /* `make install` always installs the ordinary build */
    tcase_add_unchecked_fixture(tests, install, NULL);
    tcase_add_test(tests, a_new_course_works_from_any_folder_inside_it);
    tcase_add_test(tests, a_german_locale_changes_no_number);
    tcase_add_test(tests, a_game_builds_through_pkg_config);
    tcase_add_test(tests, the_man_page_and_completion_know_the_commands);
    tcase_add_test(tests, uninstall_leaves_no_file);
    suite_add_tcase(suite, tests);
    return suite;
}
