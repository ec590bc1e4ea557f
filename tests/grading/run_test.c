/* Whole grading runs: the output folder, seed, solutions, roster and pictures, and resuming after an
 * interruption. */
#include "classroom.h"

#include "grading/results/output_folder.h"

#include <signal.h>
#include <unistd.h>

static Path class, out;

static void make_folders(void)
{
    class = path_of("%s/the cläss", scratch_folder().text);
    out = path_of("%s/the märks", scratch_folder().text);
}

#define GRADE(...) HOOKE("grade", "3", class.text, "--out", out.text, "--no-pictures", __VA_ARGS__)

static void hand_in(const char *id, const char *spring)
{
    write_file(formatted("%s/%s/spring.c", class.text, id), spring);
}

static const char *result(const char *name)
{
    return formatted("%s/%s", out.text, name);
}

/* Replaces the feedback page with a marker, which disappears if the student is graded again. */
static void mark_page(const char *id)
{
    write_file(result(formatted("%s/feedback.html", id)), "kept");
}

static bool page_was_kept(const char *id)
{
    return string_is(read_file(result(formatted("%s/feedback.html", id))), "kept");
}

static void assert_refused(Run run, const char *reason)
{
    ASSERT_STATUS(run, 2);
    ASSERT_HAS(run.errors, reason);
}

START_TEST(a_second_run_keeps_the_seed_and_grades_only_what_changed)
{
    const char *const ids[] = {"same", "mended", "newer"};
    for (size_t i = 0; i < COUNT_OF(ids); i++)
        hand_in(ids[i], wrong_spring());
    ASSERT_STATUS(GRADE("--jobs", "1"), 0);
    const char *record = read_file(result("run.json"));
    for (size_t i = 0; i < COUNT_OF(ids); i++)
        mark_page(ids[i]);
    hand_in("mended", answer("spring.c"));
    replace_in_file(result("newer/marks.json"), "\"format\": 1", "\"format\": 2");
    ASSERT_STATUS(GRADE("--jobs", "3"), 0);
    ck_assert_str_eq(read_file(result("run.json")), record);
    ck_assert(page_was_kept("same") && !page_was_kept("mended") && !page_was_kept("newer"));
    ck_assert_str_eq(grade_cell(out.text, "mended", "total"), "5");
    ASSERT_HAS(grade_cell(out.text, "same", "notes"), "spring-no-rest-length");

    ASSERT_STATUS(GRADE("--seed", "5"), 0);
    ck_assert(!page_was_kept("same"));
    ck_assert_str_eq(read_file(formatted("%s/same/spring.c", class.text)), wrong_spring());
}
END_TEST

START_TEST(an_interrupted_run_tidies_up_and_can_be_resumed)
{
    hand_in("a", answer("spring.c"));
    hand_in("b", answer_with("spring.c", "", "for (;;) {}"));
    const Path temporary = scratch_folder();
    Strings argv = {0};
    strings_add_all(&argv, (const char *[]){hooke_program(), "grade", "3", class.text, "--out", out.text,
                                            "--no-pictures", "--jobs", "1", NULL});
    const ProcessOptions options = {.environment =
                                        (const char *[]){formatted("TMPDIR=%s", temporary.text), NULL}};
    Process run;
    ck_assert(process_start(&run, argv.items, &options, NULL));
    while (!file_exists(result("a/marks.json")))
        ck_assert_msg(!process_wait(&run, 0.01), "%s", text_string(&run.errors));
    kill(run.id, SIGINT);
    while (!process_wait(&run, 1))
        continue;
    ASSERT_HAS(text_string(&run.errors), "interrupted");
    ck_assert(!file_exists(result("grades.csv")));
    ck_assert_str_eq(RUN("ls", temporary.text).output, "");
    process_free(&run);
    strings_free(&argv);

    mark_page("a");
    hand_in("b", wrong_spring());
    ASSERT_STATUS(GRADE("--jobs", "1"), 0);
    ck_assert(page_was_kept("a"));
    ck_assert_uint_eq(grade_rows(out.text), 2);
}
END_TEST

START_TEST(a_folder_takes_one_run_at_a_time_and_one_seed)
{
    hand_in("ada", answer("spring.c"));
    const GradeRequest request = {
        .sheet = &(Sheet){.number = 3}, .submissions = class.text, .out = out.text, .seed = NO_SEED};
    OutputFolder first, second;
    ck_assert(output_folder_check(&first, &request, NULL) && output_folder_check(&second, &request, NULL));
    ck_assert(output_folder_claim(&first, &request, NULL));
    assert_refused(GRADE("--jobs", "1"), "another `hooke grade` is writing to");
    ck_assert(output_folder_save_run(&first, request.sheet, "solutions/", NULL));
    output_folder_release(&first);

    ck_assert(output_folder_claim(&second, &request, NULL));
    ck_assert_int_eq(second.seed, first.seed);
    output_folder_release(&second);
}
END_TEST

START_TEST(a_doubtful_command_gets_a_warning)
{
    hand_in("ada", answer("spring.c"));
    hand_in("bo", answer("spring.c"));
    const Run first = GRADE("--solutions", "solutions/sheet3");
    ck_assert_msg(string_starts_with(first.errors, "Grading 2"), "%s", first.errors);
    folder_remove(formatted("%s/bo", class.text));
    const Run run = GRADE("--seed", "1");
    const char *const warnings[] = {"left out of the marks: bo.", "was read as one student's work",
                                    "Seed 1 draws the cases of", "last run graded against solutions/sheet3"};
    for (size_t i = 0; i < COUNT_OF(warnings); i++) {
        ASSERT_HAS(run.errors, warnings[i]);
        ASSERT_HAS(read_file(result("index.html")), warnings[i]);
    }
    ck_assert_uint_eq(grade_rows(out.text), 1);
    ck_assert(file_exists(result("bo/feedback.html")));
}
END_TEST

START_TEST(a_missing_file_needs_a_look)
{
    const Path student = scratch_folder();
    write_file(formatted("%s/rope.c", student.text), answer("rope.c"));
    write_file(formatted("%s/spring.cpp", student.text), answer("spring.c"));
    ASSERT_HAS(HOOKE("grade", "3", student.text, "--out", scratch_folder().text, "--no-pictures").output,
               "1 to look at");
}
END_TEST

START_TEST(ids_that_differ_only_in_case_are_pointed_out)
{
    const char *download = formatted("%s/class.zip", scratch_folder().text);
    PACK(download, {.name = "Ada/rope.c"}, {.name = "ada/rope.c"});
    ASSERT_HAS(HOOKE("grade", "3", download, "--out", scratch_folder().text, "--no-pictures").errors,
               "Ada and ada differ only in case");
}
END_TEST

START_TEST(untouched_stubs_need_a_look_and_are_no_solutions)
{
    copy_folder("recorded/stubs/sheet3", formatted("%s/ada", class.text));
    assert_refused(GRADE("--solutions", "recorded/stubs"), "sheet3/spring.c is still the stub");
    ASSERT_HAS(GRADE("--jobs", "1").output, "1 to look at");
    ASSERT_HAS(grade_cell(out.text, "ada", "notes"), "No task is written");
}
END_TEST

#define GIT(course, ...)                                                                                   \
    ASSERT_STATUS(RUN_IN(course, "git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", \
                         "commit.gpgsign=false", __VA_ARGS__),                                             \
                  0)

/* The branch's spring is twice as stiff, so each of the two students is right according to one set of
 * solutions. */
START_TEST(solutions_come_from_a_branch_or_a_folder)
{
    const Path course = scratch_folder();
    const char *const parts[] = {"framework/include", "worksheets", "solutions", "recorded/stubs",
                                 "assignments"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        copy_folder(parts[i], formatted("%s/%s", course.text, parts[i]));
    const char *spring = formatted("%s/solutions/sheet3/spring.c", course.text);
    GIT(course.text, "init", "-q", "-b", "stiffer");
    replace_in_file(spring, "spring->stiffness *", "2 * spring->stiffness *");
    hand_in("stiff", read_file(spring));
    hand_in("usual", answer("spring.c"));
    const char *tasks = formatted("%s/worksheets/sheet3/tasks.txt", course.text);
    replace_in_file(tasks, "points = 5\nincluded = yes", "points = 8\nincluded = yes");
    replace_in_file(tasks, "points = 5\nincluded = yes", "points = 5\nincluded = no");
    GIT(course.text, "add", "solutions", "worksheets/sheet3/tasks.txt");
    GIT(course.text, "commit", "-q", "-m", "Stiffen the spring");
    write_file(spring, answer("spring.c"));
    write_file(tasks, read_file("worksheets/sheet3/tasks.txt"));

    const Run branch = RUN_IN(course.text, hooke_program(), "grade", "3", class.text, "--out", out.text,
                              "--no-pictures", "--solutions", "stiffer");
    ASSERT_STATUS(branch, 0);
    const char *differences = "the points for 3.1 are 5 here and 8 there; 3.2 is graded here but not there.";
    ASSERT_HAS(branch.errors, differences);
    ASSERT_HAS(branch.errors, "this course's worksheets/sheet3/tasks.txt count");
    ASSERT_HAS(read_file(result("index.html")), differences);
    ck_assert_str_eq(grade_cell(out.text, "stiff", "total"), "5");
    ck_assert_str_eq(grade_cell(out.text, "usual", "total"), "0");
    ASSERT_HAS(read_file(result("index.html")), "stiffer (commit ");
    ck_assert_str_eq(read_file(spring), answer("spring.c"));

    const Run folder = GRADE("--solutions", formatted("%s/solutions/sheet3", course.text));
    ASSERT_STATUS(folder, 0);
    ASSERT_LACKS(folder.errors, "tasks.txt");
    replace_in_file(tasks, "hooks = rope_update_collision", "hooks = rope_update_collision chain_update");
    ASSERT_HAS(GRADE("--solutions", formatted("%s/solutions", course.text)).errors, "it lists other hooks");
    ck_assert_str_eq(grade_cell(out.text, "stiff", "total"), "0");
    ck_assert_str_eq(grade_cell(out.text, "usual", "total"), "5");
}
END_TEST

START_TEST(a_moodle_class_gets_its_roster_and_its_feedback_zip)
{
    class = path_of("%s/download.zip", scratch_folder().text);
    PACK(class.text, {.name = "Zoë_12_assignsubmission_file/spring.c", .text = answer("spring.c")},
         {.name = "Stranger_99_assignsubmission_file/notes.txt"});
    const char *roster = formatted("%s/roster.csv", scratch_folder().text);
    write_file(roster,
               "ID;Vollständiger "
               "Name;Bewertung;Bestwertung\nTeilnehmer/in12;Zoë;;10,00\nTeilnehmer/in13;Absent;;10,00\n");
    setenv("LC_ALL", "C", 1);
    const Run run = GRADE("--roster", roster);
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(read_file(result("roster.csv")), "in12;Zoë;2,50;10,00\nTeilnehmer/in13;Absent;;10,00\n");
    ASSERT_HAS(run.output, "without a submission (left as they were):\n  Absent (13)\n");
    ASSERT_HAS(run.output, "not found on the roster:\n  Stranger (99)\n");
    ASSERT_HAS(run.errors, "Graded 2 of 2");
    ASSERT_STATUS(RUN("grep", "-q", "Zoë_12_assignsubmission_file/feedback.html", result("feedback.zip")), 0);
}
END_TEST

START_TEST(no_old_or_unfinished_feedback_is_left_to_upload)
{
    hand_in("Ada_12_assignsubmission_file", answer("spring.c"));
    ASSERT_STATUS(GRADE("--jobs", "1"), 0);
    const char *abandoned = result(formatted("12/.draft-%ld", ended_process_id()));
    write_file(abandoned, "half");
    ck_assert_int_eq(symlink("/dev/full", result(".feedback.zip.draft")), 0);
    assert_refused(GRADE("--jobs", "1"), "feedback.zip");
    ck_assert(!file_exists(abandoned));
    ASSERT_LACKS(RUN("ls", "-A", out.text).output, "feedback.zip");

    hand_in("Ada_12_assignsubmission_file", wrong_spring());
    ck_assert_int_eq(symlink("/dev/full", result("12/.feedback.html.draft")), 0);
    assert_refused(GRADE("--jobs", "1"), "12 could not be graded");
    ck_assert_str_eq(RUN("ls", result("12")).output, "marks.json\n");
}
END_TEST

/* Ada's archive is within the limits, but does not fit on the disk. */
START_TEST(a_full_disk_costs_nobody_marks)
{
    const Path small = scratch_folder();
    const char *mount = formatted("mount -t tmpfs -o size=24m none '%s'", small.text);
    if (RUN("sh", "-c", formatted("unshare -rm %s", mount)).status != 0)
        SKIP_TEST("this machine does not let a test mount a small disk");
    hand_in("bo", answer("spring.c"));
    PACK(formatted("%s/ada.zip", class.text), {.name = "spring.c", .text = answer("spring.c")},
         {.name = "films.tar", .zeros = 30 << 20});
    assert_refused(RUN("env", formatted("TMPDIR=%s", small.text), "unshare", "-rm", "sh", "-c",
                       formatted("%s && exec \"$@\"", mount), "sh", hooke_program(), "grade", "3", class.text,
                       "--out", out.text, "--no-pictures", "--unconfined", "--jobs", "1"),
                   "less than 16 MB free");
    ck_assert_str_eq(grade_cell(out.text, "ada", "total"), "");
    ck_assert_str_eq(grade_cell(out.text, "bo", "total"), "5");
}
END_TEST

START_TEST(unusable_commands_are_refused_before_anything_is_written)
{
    hand_in("ada", answer("spring.c"));
    assert_refused(HOOKE("grade", "3", class.text), "--out");
    assert_refused(HOOKE("grade", "33", class.text, "--out", out.text), "33");
    assert_refused(HOOKE("grade", "3", class.text, "--out", formatted("%s/marks", class.text)),
                   "one inside the other");
    assert_refused(GRADE("--solutions", "no-such-branch"), "neither a folder nor a branch");
    assert_refused(GRADE("--solutions", class.text), "lack sheet3/spring.c");
    assert_refused(GRADE("--roster", "Makefile"), "cannot use the roster Makefile");
    ck_assert(!folder_exists(out.text));

    write_file(result("thesis.tex"), "years of work");
    assert_refused(GRADE("--jobs", "1"), "such as thesis.tex");
    write_file(result("run.json"), "{\"format\": 2}");
    assert_refused(GRADE("--jobs", "1"), "newer Hooke");
    write_file(result("run.json"), "{\"format\": 1, \"sheet\": 2, \"seed\": 9}");
    assert_refused(GRADE("--jobs", "1"), "results of sheet 2");
}
END_TEST

START_TEST(a_failure_of_hooke_leaves_a_row_empty_and_the_others_graded)
{
    hand_in("ada", answer("spring.c"));
    hand_in("bo", answer("spring.c"));
    write_file(result("run.json"), "{\"format\": 1, \"sheet\": 3, \"seed\": 9}");
    write_file(result("ada"), "a file where her folder should go");
    assert_refused(GRADE("--jobs", "2"), "ada could not be graded: cannot write");
    ck_assert_str_eq(grade_cell(out.text, "ada", "total"), "");
    ASSERT_HAS(grade_cell(out.text, "ada", "notes"), "Not graded");
    ck_assert_str_eq(grade_cell(out.text, "bo", "total"), "5");
}
END_TEST

START_TEST(without_confinement_it_stops_unless_told_to_go_on)
{
    hand_in("ada", answer("spring.c"));
    setenv("HOOKE_CONFINEMENT", "none at all", 1);
    assert_refused(GRADE("--jobs", "1"), "--unconfined");
    ck_assert(!file_exists(result("grades.csv")));
    ASSERT_STATUS(GRADE("--unconfined"), 0);
    ck_assert_str_eq(grade_cell(out.text, "ada", "total"), "5");
    ASSERT_HAS(read_file(result("index.html")), "Confinement: none");
}
END_TEST

START_TEST(pictures_show_whose_scene_differs)
{
    hand_in("ada", wrong_spring());
    write_file(formatted("%s/ada/rope.c", class.text), answer("rope.c"));
    write_file(formatted("%s/ada/impulse.c", class.text), answer("impulse.c"));
    write_file(formatted("%s/ada/quaternion.c", class.text), answer("quaternion.c"));
    const Run run = HOOKE("grade", "3", class.text, "--out", out.text);
    ASSERT_STATUS(run, 0);
    const char *page = read_file(result("ada/feedback.html"));
    ASSERT_LACKS(page, "- spring-&gt;rest_length");
#ifdef HOOKE_NO_OPENGL
    ASSERT_HAS(run.errors, "no pictures");
#else
    ASSERT_HAS(strstr(page, "id=\"yours-7\""), "href=\"data:image/png;base64,iVBORw0KGgo");
    ASSERT_HAS(page, "<use href=\"#reference-8\"/>");
    ASSERT_LACKS(page, ".png");
    ck_assert_uint_lt(strlen(page), 500000);
    const char *differs = strstr(page, ">Differs<");
    ck_assert(differs > strstr(page, "Scene 7:") && differs < strstr(page, "Scene 9:"));
    ASSERT_LACKS(strstr(page, "Scene 5:"), ">Differs<");
    ASSERT_STATUS(RUN("cmp", result("scene-07.png"), result("ada/scene-07.png")), 1);
    ASSERT_HAS(read_file(result("index.html")), "src=\"visual-check/tile-");
    ASSERT_HAS(read_file(result("index.html")), "src=\"scene-08.png\"");
    ASSERT_HAS(read_file(result("index.html")), "on ropes <span class=\"soft\">(task 3.3)");
#endif
}
END_TEST

Suite *run_suite(void)
{
    TCase *tests = tcase_create("run");
    tcase_add_checked_fixture(tests, make_folders, NULL);
    tcase_add_test(tests, a_second_run_keeps_the_seed_and_grades_only_what_changed);
    tcase_add_test(tests, an_interrupted_run_tidies_up_and_can_be_resumed);
    tcase_add_test(tests, a_folder_takes_one_run_at_a_time_and_one_seed);
    tcase_add_test(tests, a_doubtful_command_gets_a_warning);
    tcase_add_test(tests, a_missing_file_needs_a_look);
    tcase_add_test(tests, ids_that_differ_only_in_case_are_pointed_out);
    tcase_add_test(tests, untouched_stubs_need_a_look_and_are_no_solutions);
    tcase_add_test(tests, solutions_come_from_a_branch_or_a_folder);
    tcase_add_test(tests, a_moodle_class_gets_its_roster_and_its_feedback_zip);
    tcase_add_test(tests, no_old_or_unfinished_feedback_is_left_to_upload);
    tcase_add_test(tests, a_full_disk_costs_nobody_marks);
    tcase_add_test(tests, unusable_commands_are_refused_before_anything_is_written);
    tcase_add_test(tests, a_failure_of_hooke_leaves_a_row_empty_and_the_others_graded);
    tcase_add_test(tests, without_confinement_it_stops_unless_told_to_go_on);
    tcase_add_test(tests, pictures_show_whose_scene_differs);
    Suite *suite = suite_create("run");
    suite_add_tcase(suite, tests);
    return suite;
}
