/* What was written or stored with release 1.1 must keep working. released_test.c does the same for 1.0. */
#include "grading/scenes/scene_run.h"
#include "support/support.h"

#define RELEASED "tests/released/1.1"

static const char RELEASED_ANSWERS[] = RELEASED "/answers";
static Path course;

#define IN_COURSE(...) RUN_IN(course.text, hooke_program(), __VA_ARGS__)

static Path in(const Path *folder, const char *name)
{
    return path_of("%s/%s", folder->text, name);
}

/* A new course with the release's settings, scene, reference data and answers laid over it. */
static void make_course_with_stored_files(void)
{
    course = scratch_folder();
    ASSERT_STATUS(HOOKE("new", course.text), 0);
    copy_folder(RELEASED "/course", course.text);
    copy_folder(RELEASED_ANSWERS, in(&course, "assignments").text);
}

START_TEST(the_answers_pass)
{
    const Run run = HOOKE("check", path_of("%d", _i).text, "--assignments", RELEASED_ANSWERS, "--json");
    ASSERT_STATUS(run, 0);
    ASSERT_LACKS(run.output, "\"differs\"");
}

START_TEST(the_scene_matches_its_recording)
{
    ASSERT_HAS(IN_COURSE("check", "10", "--json").output, "{\"number\": 91, \"status\": \"match\"");
    ck_assert_str_eq(read_file(in(&course, "recorded/scenes/91.run").text),
                     read_file(RELEASED "/course/recorded/scenes/91.run"));
}

/* After 0.3 s, a key sends the motor back past where it started. */
START_TEST(the_replay_plays)
{
    const Run run = IN_COURSE("trace", "91", "--replay", path_absolute(RELEASED "/reverse.replay").text);
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.errors, "The hinge is at -0.");
    ASSERT_HAS(IN_COURSE("trace", "91").errors, "The hinge is at 1.0 rad.");
}

START_TEST(the_key_still_judges_an_answer)
{
    ASSERT_STATUS(IN_COURSE("check", "10.5"), 0);
    ASSERT_HAS(IN_COURSE("check", "10.5", "--assignments", path_absolute(RELEASED "/mistaken").text).output,
               "known mistake");
    ASSERT_STATUS(IN_COURSE("hint", "10.5"), 0);
}

/* The bar weighs 2 kg and the chain 1 kg. */
START_TEST(the_program_links_and_runs)
{
    const Run run = RUN(path_of("%s/tests/project/combined", path_folder(hooke_program()).text).text);
    ASSERT_STATUS(run, 0);
    ck_assert_str_eq(run.output, "The joint carries 29 N, 2.4 m above the floor.\n");
}

START_TEST(a_handout_remembers_its_electives_and_what_is_held_back)
{
    const Path copy = scratch_folder();
    copy_folder(RELEASED "/handout", copy.text);
    const Run run = HOOKE("handout", "11", copy.text);
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.errors, "holds sheets 1 to 8 and 10 to 12");
    ck_assert(folder_exists(in(&copy, "solutions/sheet10").text));
    ck_assert(!folder_exists(in(&copy, "solutions/sheet12").text));
    ASSERT_HAS(read_file(in(&copy, ".gitlab-ci.yml").text), "hooke check 11");
}

START_TEST(a_regrade_keeps_the_seed_and_the_marks)
{
    const Path term = scratch_folder();
    const Path marks = in(&term, "marks");
    copy_folder(RELEASED "/term", term.text);
    copy_folder(RELEASED "/marks", marks.text);
    ASSERT_HAS(HOOKE("totals", marks.text).output, "28.5");

    /* The folder remembers its adjustments, its teams and its roster. */
    const Path class = in(&term, "class");
    copy_folder(RELEASED "/answers/sheet10", in(&class, "first").text);
    copy_folder(RELEASED "/answers/sheet10", in(&class, "third").text);
    copy_folder(RELEASED "/mistaken/sheet10", in(&class, "third").text);
    const Run regrade = IN_COURSE("grade", "10", class.text, "--out", marks.text, "--no-pictures");
    ASSERT_STATUS(regrade, 0);
    ASSERT_HAS(regrade.output, "fourth (4) has 12.00");
    ck_assert_str_eq(read_file(in(&marks, "grades.csv").text), read_file(RELEASED "/marks/grades.csv"));
    ASSERT_HAS(read_file(in(&marks, "index.html").text), "20270101");
}

START_TEST(a_students_stored_run_opens)
{
    Text bytes = {0};
    SceneRun run = {0};
    ck_assert(file_read(RELEASED "/marks/third/scene-124.run", &bytes, NULL));
    ck_assert(scene_run_decode(&run, &bytes));
    scene_run_free(&run);
    text_free(&bytes);
}

Suite *released_1_1_suite(void)
{
    TCase *tests = tcase_create("released_1_1");
    tcase_add_unchecked_fixture(tests, make_course_with_stored_files, NULL);
    tcase_add_loop_test(tests, the_answers_pass, 9, 13);
    tcase_add_test(tests, the_scene_matches_its_recording);
    tcase_add_test(tests, the_replay_plays);
    tcase_add_test(tests, the_key_still_judges_an_answer);
    tcase_add_test(tests, the_program_links_and_runs);
    tcase_add_test(tests, a_handout_remembers_its_electives_and_what_is_held_back);
    tcase_add_test(tests, a_regrade_keeps_the_seed_and_the_marks);
    tcase_add_test(tests, a_students_stored_run_opens);
    Suite *suite = suite_create("released_1_1");
    suite_add_tcase(suite, tests);
    return suite;
}
