/* The student's own scene comes with every handout, and belongs to the student from then on. */
#include "handout/own_course.h"

#include <hooke/hook_table.h>

static const char SCENE[] = "scenes/26_your_own.c";
static const char FLOOR[] = "HK_BODY(world, .name = \"floor\"";

static void hand_out(int sheet)
{
    ASSERT_STATUS(HOOKE("handout", path_of("%d", sheet).text, own_copy.text), 0);
}

static void start_with_sheet_1(void)
{
    own_copy = scratch_folder();
    hand_out(1);
}

/* Has the scene print the sheet that it runs on. */
static const char *edit_scene(void)
{
    replace_in_file(in_copy(SCENE), "#include", "#include <stdio.h>\n#include");
    replace_in_file(in_copy(SCENE), FLOOR,
                    path_of("printf(\"on sheet %%d\\n\", hk_scene.sheet);\n%s", FLOOR).text);
    return read_file(in_copy(SCENE));
}

/* If the file never changes, `git pull` can never collide with a student's edits. */
START_TEST(every_handout_has_the_same_file_and_runs_it)
{
    const char *first = read_file(in_copy(SCENE));
    for (int sheet = 1; sheet <= HK_LAST_SHEET; sheet++) {
        hand_out(sheet);
        ck_assert_str_eq(read_file(in_copy(SCENE)), first);
        const Run run = IN_OWN_COPY("trace", "26", "--seconds", "0.1");
        ASSERT_STATUS(run, 0);
        ASSERT_HAS(run.output, "\n0.1,floor,");
    }
}

START_TEST(an_edited_scene_is_kept_and_follows_the_copys_sheet)
{
    const char *mine = edit_scene();
    ASSERT_HAS(IN_OWN_COPY("trace", "26", "--seconds", "0").errors, "on sheet 1\n");
    const Run update = HOOKE("handout", "3", own_copy.text);
    ASSERT_STATUS(update, 0);
    ASSERT_LACKS(update.errors, SCENE);
    ck_assert_str_eq(read_file(in_copy(SCENE)), mine);
    ASSERT_HAS(IN_OWN_COPY("trace", "26", "--seconds", "0").errors, "on sheet 3\n");
}

START_TEST(a_half_written_scene_does_not_fail_the_sheet)
{
    copy_folder("solutions/sheet1", in_copy("assignments/sheet1"));
    append_to_file(in_copy(SCENE), "This is not C.");
    ASSERT_STATUS(IN_OWN_COPY("check", "1"), 0);
}

START_TEST(exporting_from_a_students_copy_points_to_the_site)
{
    const Run run = IN_OWN_COPY("export", "26");
    ASSERT_STATUS(run, 2);
    ASSERT_HAS(run.errors, "Load scenes/26_your_own.c");
    ck_assert(file_exists(in_copy("docs/sharing.md")));
}

Suite *own_scene_suite(void)
{
    TCase *tests = tcase_create("own_scene");
    tcase_add_checked_fixture(tests, start_with_sheet_1, NULL);
    tcase_add_test(tests, every_handout_has_the_same_file_and_runs_it);
    tcase_add_test(tests, an_edited_scene_is_kept_and_follows_the_copys_sheet);
    tcase_add_test(tests, a_half_written_scene_does_not_fail_the_sheet);
    tcase_add_test(tests, exporting_from_a_students_copy_points_to_the_site);
    Suite *suite = suite_create("own_scene");
    suite_add_tcase(suite, tests);
    return suite;
}
