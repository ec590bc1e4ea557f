/* What a later handout does with the files that are already in a copy. These tests use tiny made-up
 * handouts, and tests/project/upgrade_test.c uses a real one. */
#include "classroom.h"

#include "grading/handout/write_handout.h"

#include <unistd.h>

static Path copy;

static void make_folder(void)
{
    copy = scratch_folder();
}

static const char *in_copy(const char *name)
{
    return formatted("%s/%s", copy.text, name);
}

/* Hands out the named files, each with the text `version`. Returns the files that were kept, then "|",
 * then those that were set aside. */
static const char *hand_out(const char *version, const char *const names[])
{
    Manifest manifest = {0};
    for (; *names != NULL; names++) {
        ManifestFile file = {.name = string_copy(*names)};
        text_add(&file.contents, version);
        LIST_ADD(&manifest.files, file);
    }
    EditedFiles edited = {0};
    Problem problem = {""};
    ck_assert_msg(write_handout(&manifest, 1, copy.text, &edited, &problem), "%s", problem.message);
    const char *result = "";
    FOR_EACH (char *const, name, &edited.kept)
        result = formatted("%s%s ", result, *name);
    result = formatted("%s|", result);
    FOR_EACH (char *const, name, &edited.set_aside)
        result = formatted("%s %s", result, *name);
    edited_files_free(&edited);
    manifest_free(&manifest);
    return result;
}

#define HAND_OUT(version, ...) hand_out(version, (const char *const[]){__VA_ARGS__, NULL})

START_TEST(program_files_stay_in_place_while_the_layout_is_the_same)
{
    HAND_OUT("old", "framework/a.c", "docs/gone.md");
    write_file(in_copy("framework/a.c"), "mine");
    write_file(in_copy("framework/added.c"), "mine");
    ck_assert_str_eq(HAND_OUT("new", "framework/a.c", "framework/b.c"), "framework/a.c |");
    ck_assert_str_eq(read_file(in_copy("framework/a.c")), "mine");
    ck_assert_str_eq(read_file(in_copy("framework/added.c")), "mine");
    ck_assert(!folder_exists(in_copy("docs")));
}
END_TEST

START_TEST(a_new_layout_sets_only_program_files_aside)
{
    HAND_OUT("old", "framework/old/a.c", "Makefile", "README.md", "scenes/gone.c");
    const char *const edited[] = {"framework/old/a.c", "Makefile", "README.md", "scenes/gone.c",
                                  "make/own.mk"};
    for (size_t i = 0; i < COUNT_OF(edited); i++)
        write_file(in_copy(edited[i]), "mine");
    ck_assert_str_eq(HAND_OUT("new", "framework/new/a.c", "Makefile", "README.md"),
                     "README.md | earlier-edits/Makefile earlier-edits/framework/old/a.c");
    ck_assert_str_eq(read_file(in_copy("Makefile")), "new");
    ck_assert_str_eq(read_file(in_copy("scenes/gone.c")), "mine");
    ck_assert_str_eq(read_file(in_copy("make/own.mk")), "mine");
    ck_assert(!folder_exists(in_copy("framework/old")));
    ck_assert_str_eq(HAND_OUT("newer", "framework/new/a.c", "Makefile"), "|");
    ck_assert_str_eq(read_file(in_copy("Makefile")), "newer");
}
END_TEST

START_TEST(an_edit_stays_in_place_if_the_course_has_not_changed_that_file)
{
    HAND_OUT("same", "framework/a.c", "framework/gone.c");
    write_file(in_copy("framework/a.c"), "mine");
    ck_assert_str_eq(HAND_OUT("same", "framework/a.c"), "|");
    ck_assert_str_eq(read_file(in_copy("framework/a.c")), "mine");
}
END_TEST

START_TEST(setting_aside_overwrites_nothing)
{
    HAND_OUT("old", "framework/a.c");
    write_file(in_copy("framework/a.c"), "second");
    write_file(in_copy("earlier-edits/framework/a.c"), "first");
    write_file(in_copy("earlier-edits/README.md"), "my notes");
    ck_assert_str_eq(HAND_OUT("new", "framework/b.c"), "| earlier-edits/framework/a.c.2");
    ck_assert_str_eq(read_file(in_copy("earlier-edits/framework/a.c")), "first");
    ck_assert_str_eq(read_file(in_copy("earlier-edits/framework/a.c.2")), "second");
    ck_assert_str_eq(read_file(in_copy("earlier-edits/README.md")), "my notes");
}
END_TEST

START_TEST(a_folder_that_is_linked_from_outside_the_copy_is_left_alone)
{
    HAND_OUT("old", "framework/old/a.c");
    const Path elsewhere = scratch_folder();
    write_file(formatted("%s/a.c", elsewhere.text), "mine");
    folder_remove(in_copy("framework/old"));
    ck_assert_int_eq(symlink(elsewhere.text, in_copy("framework/old")), 0);
    ck_assert_str_eq(HAND_OUT("new", "framework/b.c"), "|");
    ck_assert_str_eq(read_file(formatted("%s/a.c", elsewhere.text)), "mine");
}
END_TEST

Suite *handout_update_suite(void)
{
    TCase *tests = tcase_create("handout_update");
    tcase_add_checked_fixture(tests, make_folder, NULL);
    tcase_add_test(tests, program_files_stay_in_place_while_the_layout_is_the_same);
    tcase_add_test(tests, a_new_layout_sets_only_program_files_aside);
    tcase_add_test(tests, an_edit_stays_in_place_if_the_course_has_not_changed_that_file);
    tcase_add_test(tests, setting_aside_overwrites_nothing);
    tcase_add_test(tests, a_folder_that_is_linked_from_outside_the_copy_is_left_alone);
    Suite *suite = suite_create("handout_update");
    suite_add_tcase(suite, tests);
    return suite;
}
