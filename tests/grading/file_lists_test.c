/* The lists in grading/handout/file_lists.c must not leave out a file that a student's build needs. */
#include "classroom.h"

#include <hooke/hook_table.h>

/* The files in framework/ and make/ that students are not meant to get, by how their paths start. */
static const char *const not_for_students[] = {"framework/grading/",
                                               "framework/platform/web/",
                                               "framework/web/",
                                               "framework/cli/commands/site.c",
                                               "framework/cli/commands/autograder.c",
                                               "framework/cli/commands/grade.c",
                                               "framework/cli/commands/totals.c",
                                               "framework/cli/commands/totals.c",
                                               "framework/cli/commands/handout.c",
                                               "framework/cli/commands/new.c",
                                               "framework/cli/commands/complete.c",
                                               "framework/cli/commands/manual.c",
                                               "make/bench.mk",
                                               "make/ci.mk",
                                               "make/grading.mk",
                                               "make/install.mk",
                                               "make/jail.mk",
                                               "make/lint.mk",
                                               "make/screenshots.mk",
                                               "make/tests.mk",
                                               "make/web.mk"};

static bool is_for_students(const char *file)
{
    for (size_t i = 0; i < COUNT_OF(not_for_students); i++)
        if (string_starts_with(file, not_for_students[i]))
            return false;
    return true;
}

static bool is_editors_file(const char *file)
{
    return path_name(file)[0] == '.' || string_ends_with(file, "~") || string_ends_with(file, ".orig");
}

START_TEST(every_file_of_the_program_is_handed_out_or_left_out_on_purpose)
{
    const Path copy = scratch_folder();
    ASSERT_STATUS(HOOKE("handout", formatted("%d", HK_LAST_SHEET), copy.text), 0);
    const char *const folders[] = {"framework", "make"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        Strings files = {0};
        ck_assert(folder_list_deep(folders[i], &files, NULL));
        FOR_EACH (char *const, name, &files) {
            const char *file = formatted("%s/%s", folders[i], *name);
            const bool handed_out = file_exists(formatted("%s/%s", copy.text, file));
            ck_assert_msg(is_editors_file(file) || handed_out == is_for_students(file),
                          "%s is %s. Change either grading/handout/file_lists.c or this test's list.", file,
                          handed_out ? "handed out" : "not handed out");
        }
        strings_free(&files);
    }
    ASSERT_HAS(read_file(formatted("%s/README.md", copy.text)), "](docs/code-map.md)");
    ck_assert(file_exists(formatted("%s/docs/code-map.md", copy.text)));
}
END_TEST

START_TEST(a_new_framework_folder_is_handed_out_without_its_stray_files)
{
    const Path course = scratch_folder();
    ASSERT_STATUS(HOOKE("new", course.text), 0);
    const char *const needed[] = {"framework/sound/a/b/c/mixer.c", "framework/sound/table.inc",
                                  "framework/cli/commands/shared.h"};
    const char *const strays[] = {"framework/sound/notes.txt", "framework/sound/.#mixer.c",
                                  "framework/.old/mixer.c", "framework/cli/commands/private.c"};
    for (size_t i = 0; i < COUNT_OF(needed); i++)
        write_file(formatted("%s/%s", course.text, needed[i]), "");
    for (size_t i = 0; i < COUNT_OF(strays); i++)
        write_file(formatted("%s/%s", course.text, strays[i]), "");
    const Path copy = scratch_folder();
    ASSERT_STATUS(RUN_IN(course.text, hooke_program(), "handout", "1", copy.text), 0);
    for (size_t i = 0; i < COUNT_OF(needed); i++)
        ck_assert_msg(file_exists(formatted("%s/%s", copy.text, needed[i])), "%s is missing", needed[i]);
    for (size_t i = 0; i < COUNT_OF(strays); i++)
        ck_assert_msg(!file_exists(formatted("%s/%s", copy.text, strays[i])), "%s was handed out", strays[i]);
}
END_TEST

Suite *file_lists_suite(void)
{
    TCase *tests = tcase_create("file_lists");
    tcase_add_test(tests, every_file_of_the_program_is_handed_out_or_left_out_on_purpose);
    tcase_add_test(tests, a_new_framework_folder_is_handed_out_without_its_stray_files);
    Suite *suite = suite_create("file_lists");
    suite_add_tcase(suite, tests);
    return suite;
}
