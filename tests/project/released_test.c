/* What was written or stored with a release must keep working. The files in tests/released/ never change. */
#include "support/support.h"

#define RELEASED "tests/released/1.0"

/* A new course with the release's settings, hints, mistakes, scene and reference data laid over it. */
static Path course_with_stored_files(void)
{
    const Path course = scratch_folder();
    ASSERT_STATUS(HOOKE("new", course.text), 0);
    copy_folder(RELEASED "/course", course.text);
    copy_folder(RELEASED "/answers", path_of("%s/assignments", course.text).text);
    return course;
}

START_TEST(the_answers_pass)
{
    const char *answers = RELEASED "/answers";
    Strings files = {0};
    ck_assert(folder_list_deep(answers, &files, NULL));
    const Run run = HOOKE("check", "--assignments", answers, "--all-mine", "--json");
    int passed = 0;
    for (const char *task = strstr(run.output, "\"id\""); task != NULL; task = strstr(task + 1, "\"id\""))
        passed += string_starts_with(strstr(task, "\"status\""), "\"status\": \"pass\"");
    ck_assert_int_eq(passed, (int)files.count);
    strings_free(&files);
}

START_TEST(the_scene_runs_and_matches_its_recording)
{
    const Path course = course_with_stored_files();
    const Run run = RUN_IN(course.text, hooke_program(), "check", "3", "--json");
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.output, "{\"number\": 90, \"status\": \"match\"");
}

static Path course_with_released_scenes(void)
{
    const Path course = course_with_stored_files();
    copy_folder(RELEASED "-scenes", path_of("%s/scenes", course.text).text);
    return course;
}

/* Knobs and captions have been added since. Scene 25 is left out because it takes long. */
START_TEST(at_their_usual_values_the_scenes_move_as_the_releases_files_do)
{
    const Path course = course_with_released_scenes();
    for (int scene = 1; scene < 25; scene++) {
        const Path number = path_of("%d", scene);
        const Run released = RUN_IN(course.text, hooke_program(), "trace", number.text, "--solution");
        ASSERT_STATUS(released, 0);
        ck_assert_msg(string_is(HOOKE("trace", number.text, "--solution").output, released.output),
                      "scene %d has changed", scene);
    }
}

/* These are the recordings of the course's scenes in which contacts, ropes or rods decide what happens. */
START_TEST(the_courses_scenes_match_the_references_that_the_release_recorded)
{
    const char *references = RELEASED "-references";
    const Path course = course_with_released_scenes();
    copy_folder(references, path_of("%s/recorded/scenes", course.text).text);
    Strings files = {0};
    ck_assert(folder_list_deep(references, &files, NULL));
    Text output = {0};
    for (int sheet = 2; sheet <= 8; sheet++)
        text_printf(
            &output, "%s",
            RUN_IN(course.text, hooke_program(), "check", path_of("%d", sheet).text, "--json").output);
    FOR_EACH (char *, name, &files) {
        ASSERT_HAS(output.chars,
                   path_of("{\"number\": %ld, \"status\": \"match\"", strtol(*name, NULL, 10)).text);
        ck_assert_str_eq(read_file(path_of("%s/recorded/scenes/%s", course.text, *name).text),
                         read_file(path_of("%s/%s", references, *name).text));
    }
    text_free(&output);
    strings_free(&files);
}

START_TEST(the_key_still_names_a_mistake)
{
    const Path course = course_with_stored_files();
    replace_in_file(path_of("%s/assignments/sheet3/spring.c", course.text).text, " - spring->rest_length",
                    "");
    ASSERT_HAS(RUN_IN(course.text, hooke_program(), "check", "3.1", "--json").output,
               "spring-no-rest-length");
    ASSERT_STATUS(RUN_IN(course.text, hooke_program(), "hint", "3.1"), 0);
}

START_TEST(a_handout_takes_the_next_sheet)
{
    const Path copy = scratch_folder();
    copy_folder(RELEASED "/handout", copy.text);
    write_file(path_of("%s/assignments/sheet1/force.c", copy.text).text, "mine");
    ASSERT_STATUS(HOOKE("handout", "2", copy.text), 0);
    ASSERT_HAS(read_file(path_of("%s/.gitlab-ci.yml", copy.text).text), "hooke check 2");
    ck_assert_str_eq(read_file(path_of("%s/assignments/sheet1/force.c", copy.text).text), "mine");
}

START_TEST(a_regrade_keeps_the_seed_and_the_marks)
{
    const Path marks = scratch_folder();
    copy_folder(RELEASED "/marks", marks.text);
    const Path class = scratch_folder();
    copy_folder(RELEASED "/answers/sheet3", path_of("%s/student", class.text).text);
    ASSERT_STATUS(HOOKE("grade", "3", class.text, "--out", marks.text, "--no-pictures"), 0);
    ck_assert_str_eq(read_file(path_of("%s/grades.csv", marks.text).text),
                     read_file(RELEASED "/marks/grades.csv"));
    ASSERT_HAS(read_file(path_of("%s/index.html", marks.text).text), "20261225");
}

Suite *released_suite(void)
{
    Suite *suite = suite_create("released");
    TCase *tests = tcase_create("released");
    tcase_add_test(tests, the_answers_pass);
    tcase_add_test(tests, the_scene_runs_and_matches_its_recording);
    tcase_add_test(tests, the_courses_scenes_match_the_references_that_the_release_recorded);
    tcase_add_test(tests, at_their_usual_values_the_scenes_move_as_the_releases_files_do);
    tcase_add_test(tests, the_key_still_names_a_mistake);
    tcase_add_test(tests, a_handout_takes_the_next_sheet);
    tcase_add_test(tests, a_regrade_keeps_the_seed_and_the_marks);
    suite_add_tcase(suite, tests);
    return suite;
}
