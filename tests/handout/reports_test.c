/* A report as a student meets it: its folder, the commands, and the way of its files to whoever marks it. */
#include "grading/submissions/report_files.h"
#include "handout/own_course.h"

#include <unistd.h>

static void hand_out_with_report(void)
{
    start_own_course();
    add_report_task();
    HAND_OUT("3", NULL);
}

static const char *in_report(const char *name)
{
    return in_copy(path_of("assignments/sheet3/experiment/%s", name).text);
}

START_TEST(the_handout_and_the_commands_point_to_the_folder)
{
    ASSERT_HAS(read_file(in_report("PUT-YOUR-FILES-HERE.txt")), "up to 100 files and 50 MB");
    ASSERT_HAS(read_file(in_copy("worksheets/sheet3/README.md")),
               "**Task 3.5** (The \\*big\\* experiment) is a report for 4 points, which a person marks.");
    ASSERT_HAS(read_file(in_copy("README.md")), "assignments/sheet3/experiment/");
    static const char *const commands[][2] = {{"check", "3.5"}, {"hint", "3.5"}, {"submit", "3"}};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const Run run = IN_OWN_COPY(commands[i][0], commands[i][1]);
        ASSERT_STATUS(run, 0);
        ASSERT_HAS(run.output, "a person marks this report  assignments/sheet3/experiment/\n"
                               "    There are no files to hand in yet.");
    }
    ASSERT_HAS(IN_OWN_COPY("check").output, "3.4 todo   3.5 report\n");
    write_file(in_report("mine.pdf"), "Mine.");
    ASSERT_HAS(IN_OWN_COPY("reset", "3.5").errors, "is a report, which has no stub");
    ck_assert(file_exists(in_report("mine.pdf")));
}

START_TEST(submitted_files_arrive_byte_for_byte)
{
    ck_assert(file_copy("scenes/reference/07.png", in_report("plots/My plot.PNG"), NULL));
    ck_assert(file_copy("tests/grading/archives/password.zip", in_report("data.zip"), NULL));
    write_file(in_report("spring.c"), read_file("solutions/sheet3/spring.c"));
    write_file(in_report("build/report.pdf"), "Typeset.");
    write_file(in_report(".DS_Store"), "Litter.");
    const Path class = scratch_folder();
    const Run run = IN_OWN_COPY("submit", "3", "-o", path_of("%s/ada.zip", class.text).text);
    ASSERT_HAS(run.output, "    data.zip  1 kB\n    plots/My plot.PNG  ");
    ASSERT_HAS(run.output, "build is not handed in");
    ASSERT_HAS(run.output, "\n0 of 20 points, and up to 4 more that a person gives\n");
    const char *json = IN_OWN_COPY("submit", "3", "--json").output;
    ASSERT_HAS(json, "\"points\": 0, \"max_points\": 20,");
    ASSERT_HAS(json, "\"reports\": [{\"id\": \"3.5\", \"max_points\": 4, "
                     "\"files\": [\"data.zip\", \"plots/My plot.PNG\", \"spring.c\"]}]");

    Course course;
    Students students;
    Notes notes = {0};
    const Path out = scratch_folder();
    ck_assert(course_open(&course, own_course.text, NULL) &&
              students_find(&students, class.text, out.text, UNPACK_CODE_AND_REPORTS, NULL));
    ck_assert(save_report_files(course_sheet(&course, 3, NULL), students.all.items, out.text, out.text,
                                &notes, NULL));
    ck_assert_str_eq(RUN_IN(out.text, "ls", "reports/3.5").output, "data.zip\nplots\nspring.c.txt\n");
    ASSERT_STATUS(
        RUN("cmp", "scenes/reference/07.png", path_of("%s/reports/3.5/plots/My plot.PNG", out.text).text), 0);
    students_free(&students);
    course_free(&course);
}

START_TEST(a_report_over_the_limit_is_refused)
{
    write_file(in_report("film.mp4"), "");
    ck_assert_int_eq(truncate(in_report("film.mp4"), 51 << 20), 0);
    const Run run = IN_OWN_COPY("submit", "3");
    ASSERT_STATUS(run, 2);
    ASSERT_HAS(run.errors, "holds 51.0 MB in 1 file, and a report may have up to 50 MB");
    ck_assert(!file_exists(in_copy("hooke-sheet3.zip")));
}

Suite *reports_suite(void)
{
    TCase *tests = tcase_create("reports");
    tcase_add_checked_fixture(tests, hand_out_with_report, NULL);
    tcase_add_test(tests, the_handout_and_the_commands_point_to_the_folder);
    tcase_add_test(tests, submitted_files_arrive_byte_for_byte);
    tcase_add_test(tests, a_report_over_the_limit_is_refused);
    Suite *suite = suite_create("reports");
    suite_add_tcase(suite, tests);
    return suite;
}
