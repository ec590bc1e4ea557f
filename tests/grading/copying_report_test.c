/* What `hooke grade` writes about copying: the folder code/, and the page with and without earlier years. */
#include "classroom.h"
#include "tiny_course.h"

#define ODD_COMMENT                                                                                   \
    "/* <b>Newton</b> & my grandmother both said that heavy things are stubborn, which explains why " \
    "pushing her wardrobe upstairs took three cousins and most of one rainy Sunday afternoon, while " \
    "the lampshade flew out through the kitchen window after just one careless nudge. */"

static Path course, work;

static void set_up(void)
{
    course = tiny_course();
    work = scratch_folder();
}

static const char *in_work(const char *name)
{
    return formatted("%s/%s", work.text, name);
}

#define GRADE(class, out, ...)                                                                \
    RUN_IN(course.text, hooke_program(), "grade", "1", in_work(class), "--out", in_work(out), \
           "--no-pictures", __VA_ARGS__)

static const char *odd_answer(void)
{
    return force_file(ODD_COMMENT, RIGHT_FORCE);
}

static const char *plain_answer(void)
{
    return force_file("", RIGHT_FORCE);
}

static const char *page(void)
{
    return read_file(in_work("out/copying.html"));
}

static const char *exported_students(void)
{
    return RUN("ls", in_work("out/code/students")).output;
}

START_TEST(the_graded_files_are_exported_and_kept_up_to_date)
{
    write_file(in_work("class/=ada/src/Force (1).c"), force_file("#include \"inc/push.h\"", "PUSH"));
    write_file(in_work("class/=ada/src/inc/push.h"), "#define PUSH " RIGHT_FORCE "\n");
    write_file(in_work("class/code/force.c"), plain_answer());
    write_file(in_work("class/left/force.c"), plain_answer());
    write_file(in_work("class/nothing/notes.txt"), "");
    ASSERT_STATUS(GRADE("class", "out", NULL), 0);
    ASSERT_HAS(read_file(in_work("out/code/students/=ada/force.c")), "PUSH");
    ASSERT_HAS(read_file(in_work("out/code/students/=ada/push.h")), "#define PUSH");
    ASSERT_HAS(read_file(in_work("out/code/stubs/force.c")), "HK_TODO");
    ASSERT_HAS(read_file(in_work("out/code/force.csv")), "filename,full_name,id,label,ignored\n"
                                                         "stubs/force.c,The stub,,,true\n"
                                                         "students/=ada/force.c,'=ada,'=ada,,false\n");
    ASSERT_HAS(page(), "No pair stands out.");
    ASSERT_LACKS(exported_students(), "nothing");

    folder_remove(in_work("class/left"));
    folder_remove(in_work("class/=ada"));
    write_file(in_work("class/=ada/force.c"), plain_answer());
    ASSERT_STATUS(GRADE("class", "out", NULL), 0);
    ASSERT_LACKS(exported_students(), "left");
    ASSERT_HAS(exported_students(), "code");
    ck_assert(!file_exists(in_work("out/code/students/=ada/push.h")));
}
END_TEST

START_TEST(a_pair_is_shown_to_the_instructor_alone)
{
    const char *wrong = force_file(ODD_COMMENT, RIGHT_FORCE " body->acceleration.y *= 1.25f;");
    write_file(in_work("class/ada/force.c"), wrong);
    write_file(in_work("class/bo/force.c"), wrong);
    write_file(in_work("class/cy/force.c"), plain_answer());
    write_file(in_work("class/di/force.c"), read_file("solutions/sheet1/force.c"));
    for (int run = 0; run < 2; run++) {
        ASSERT_STATUS(GRADE("class", "out", NULL), 0);
        ASSERT_HAS(page(),
                   "1. <a href=\"ada/feedback.html\">ada</a> and <a href=\"bo/feedback.html\">bo</a>");
        ASSERT_HAS(page(), "Only these two of 4 submissions fail with the same wrong numbers");
        ASSERT_HAS(page(), "&lt;/b&gt; &amp; my grandmother");
        ASSERT_LACKS(page(), "<b>Newton");
        ASSERT_LACKS(page(), "cy/feedback.html");
    }
    ASSERT_LACKS(read_file(in_work("out/ada/feedback.html")), "copying");
}
END_TEST

START_TEST(a_team_is_one_author)
{
    write_file(in_work("class/submission_1/force.c"), odd_answer());
    write_file(in_work("class/submission_2/force.c"), plain_answer());
    write_file(in_work("class/submission_metadata.yml"),
               "submission_1:\n  :submitters:\n  - :name: Ada\n    :sid: '1'\n  - :name: Bo\n    :sid: '2'\n"
               "submission_2:\n  :submitters:\n  - :name: Cy\n    :sid: '3'\n");
    ASSERT_STATUS(GRADE("class", "out", NULL), 0);
    ck_assert_str_eq(exported_students(), "1\n3\n");
    ASSERT_HAS(read_file(in_work("out/code/force.csv")), "\"Ada, Bo\"");
    ASSERT_HAS(page(), "No pair stands out.");
}
END_TEST

static void check_that_it_finds_old_ada(const char *earlier)
{
    ASSERT_STATUS(GRADE("class", "out", "--compare-with", in_work(earlier)), 0);
    ASSERT_HAS(page(), "with 2 from earlier years");
    ASSERT_HAS(page(), "Stands out");
    ASSERT_HAS(page(), "</a> and Old Ada <span");
    ASSERT_HAS(page(), "<h4>Old Ada</h4>");
}

START_TEST(earlier_years_are_read_in_every_form)
{
    write_file(in_work("class/bo/force.c"), odd_answer());
    write_file(in_work("class/cy/force.c"), plain_answer());
    PACK(in_work("old.zip"), {.name = "Old Ada_1_assignsubmission_file/my_force.c", .text = odd_answer()},
         {.name = "Old Di_2_assignsubmission_file/force.c", .text = plain_answer()});
    check_that_it_finds_old_ada("old.zip");
    ASSERT_STATUS(GRADE("old.zip", "old-marks", NULL), 0);
    check_that_it_finds_old_ada("old-marks");
    folder_remove(in_work("old-marks/code")); /* Hooke 1.0 wrote none */
    check_that_it_finds_old_ada("old-marks");
    ck_assert_str_eq(exported_students(), "bo\ncy\n");
}
END_TEST

START_TEST(a_wrong_earlier_folder_is_named)
{
    write_file(in_work("class/ada/force.c"), odd_answer());
    write_file(in_work("class/bo/force.c"), plain_answer());
    const Run missing = GRADE("class", "out", "--compare-with", in_work("nowhere"));
    ASSERT_STATUS(missing, 2);
    ASSERT_HAS(missing.errors, "nowhere does not exist.");
    ASSERT_LACKS(missing.errors, "Graded");

    ASSERT_HAS(GRADE("class", "out", "--compare-with", in_work("class")).errors, "was skipped");
    ASSERT_HAS(page(), "No pair stands out.");

    write_file(in_work("other/ada/spring.c"), answer("spring.c"));
    write_file(in_work("other/bo/spring.c"), answer("spring.c"));
    ASSERT_STATUS(GRADE("class", "out", "--compare-with", in_work("other")), 0);
    ASSERT_HAS(page(), "has no answers to sheet 1");
}
END_TEST

Suite *copying_report_suite(void)
{
    TCase *tests = tcase_create("copying_report");
    tcase_add_checked_fixture(tests, set_up, NULL);
    tcase_add_test(tests, the_graded_files_are_exported_and_kept_up_to_date);
    tcase_add_test(tests, a_pair_is_shown_to_the_instructor_alone);
    tcase_add_test(tests, a_team_is_one_author);
    tcase_add_test(tests, earlier_years_are_read_in_every_form);
    tcase_add_test(tests, a_wrong_earlier_folder_is_named);
    Suite *suite = suite_create("copying_report");
    suite_add_tcase(suite, tests);
    return suite;
}
