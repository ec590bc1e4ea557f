/* Which answers go out: those that are held back do not, and those to tasks that are left out do. */
#include "handout/leaks.h"
#include "handout/own_course.h"

static bool has_answers(int sheet)
{
    return folder_exists(in_copy(path_of("solutions/sheet%d", sheet).text));
}

START_TEST(answers_stay_held_back_until_they_are_released)
{
    ASSERT_HAS(HAND_OUT("4", "--hold-back", "3"), "until you give --release 3");
    ck_assert(has_answers(2) && !has_answers(3));
    ASSERT_HAS(read_file(in_copy("README.md")), "The answers to sheet 3 are not out yet");
    Text leaks = {0};
    find_leaks(own_copy.text, 3, &leaks);
    ck_assert_msg(leaks.length == 0, "%.1500s", leaks.chars);

    ASSERT_HAS(HAND_OUT("5", NULL), "sheet 3 are held back");
    ck_assert(!has_answers(3) && has_answers(4));

    ASSERT_LACKS(HAND_OUT("5", "--release", "3"), "held back");
    ck_assert(has_answers(3) && !file_exists(in_copy(".held-back")));
    ASSERT_LACKS(read_file(in_copy("README.md")), "not out yet");
}

START_TEST(answers_that_are_out_already_are_withdrawn_with_a_warning)
{
    HAND_OUT("4", NULL);
    const char *said = HAND_OUT("4", "--hold-back", "1,2", "--hold-back=4");
    ASSERT_HAS(said, "git's history still does.\n  solutions/sheet1/position.c\n");
    ck_assert(!has_answers(1) && !has_answers(2) && has_answers(3));
    HAND_OUT("5", "--release", "1");
    ASSERT_HAS(read_file(in_copy("README.md")), "The answers to sheets 2 and 4 are not out yet");

    const Run mistyped = IN_COURSE("handout", "6", own_copy.text, "--hold-back", "5.1");
    ASSERT_STATUS(mistyped, 2);
    ASSERT_HAS(mistyped.errors, "there is no sheet 5.1");
    ck_assert(!has_answers(5));
}

START_TEST(a_task_that_is_left_out_leaves_the_text_but_not_the_scenes)
{
    leave_out_task("3.2");
    ck_assert_str_eq(strchr(HAND_OUT("3", "--no-answers"), '\n'), "\n");
    const char *page = read_file(in_copy("worksheets/sheet3/README.md"));
    ASSERT_HAS(page, "You need not write task 3.2.");
    ASSERT_LACKS(strstr(page, "So far your bodies"), "3.2 ");
    ASSERT_LACKS(page, "apply_collision_impulse");
    ASSERT_LACKS(page, "Scene 6:");
    ASSERT_HAS(page, "## Task 3.3: Ropes");
    ASSERT_HAS(page, "### Scene 8:");
    ck_assert(!file_exists(in_copy("assignments/sheet3/impulse.c")));

    copy_folder("solutions/sheet1", in_copy("assignments/sheet1"));
    copy_folder("solutions/sheet2", in_copy("assignments/sheet2"));
    write_file(in_copy("assignments/sheet3/rope.c"), read_file("solutions/sheet3/rope.c"));
    ASSERT_HAS(IN_OWN_COPY("check", "3", "--all-mine").output, "Scene 8 The bridge, on ropes  matches");
    ASSERT_HAS(IN_OWN_COPY("check", "3.2").output, "left out of your course");
    ASSERT_HAS(IN_OWN_COPY("submit", "3").output, "5 of 15 points");
}

START_TEST(a_scene_that_another_task_needs_keeps_its_text)
{
    leave_out_task("2.3");
    leave_out_task("3.1");
    leave_out_task("3.4");
    add_report_task();
    leave_out_task("3.5");
    append_to_file(in_course("worksheets/sheet3/README.md"), "\n## Task 3.5: Write it up\n");
    HAND_OUT("3", NULL);
    const char *page = read_file(in_copy("worksheets/sheet2/README.md"));
    ASSERT_LACKS(page, "Task 2.3");
    ASSERT_HAS(page, "### Scene 4:");
    ASSERT_HAS(page, "## Experiment");
    ASSERT_LACKS(read_file(in_copy("worksheets/sheet3/README.md")), "Write it up");
    ASSERT_HAS(read_file(in_copy("README.md")), "./hooke hint 3.2");
    ASSERT_HAS(HAND_OUT("6", NULL), "worksheets/sheet6/README.md links to task 3.4, whose text is left out");
}

START_TEST(lines_that_two_solutions_share_are_pointed_out)
{
    leave_out_task("7.3");
    ASSERT_HAS(HAND_OUT("7", NULL),
               "solutions/sheet7/friction.c has some lines in common with the answer to task 7.4");
    ASSERT_LACKS(HAND_OUT("8", NULL), "in common");
}

START_TEST(a_header_that_another_answer_shares_stays_behind)
{
    leave_out_task("1.1");
    leave_out_task("1.2");
    write_file(in_course("solutions/sheet1/own.h"), "/* For 1.1 alone. */\n");
    write_file(in_course("solutions/sheet1/shared.h"), "/* Part of the answer to 1.3. */\n");
    const char *const includes[][2] = {{"position", "own"}, {"velocity", "shared"}, {"force", "shared"}};
    for (size_t i = 0; i < COUNT_OF(includes); i++)
        replace_in_file(in_course(path_of("solutions/sheet1/%s.c", includes[i][0]).text),
                        "/* BEGIN ANSWER */",
                        path_of("/* BEGIN ANSWER */\n#include \"%s.h\"", includes[i][1]).text);
    ASSERT_STATUS(RUN_IN(own_course.text, "sh", "-c",
                         "rm -r solutions/mistakes worksheets/sheet[2-9] worksheets/sheet1? scenes/0[14-9]_* "
                         "scenes/[12]*.c"),
                  0);
    ASSERT_HAS(HAND_OUT("1", NULL), "solutions/sheet1/shared.h is part of another answer too");
    ck_assert_str_eq(RUN("ls", in_copy("solutions/sheet1")).output, "own.h\nposition.c\n");
    ck_assert(file_exists(in_copy("assignments/sheet1/velocity.c")));
}

Suite *answers_suite(void)
{
    TCase *tests = tcase_create("answers");
    tcase_add_checked_fixture(tests, start_own_course, NULL);
    tcase_add_test(tests, answers_stay_held_back_until_they_are_released);
    tcase_add_test(tests, answers_that_are_out_already_are_withdrawn_with_a_warning);
    tcase_add_test(tests, a_task_that_is_left_out_leaves_the_text_but_not_the_scenes);
    tcase_add_test(tests, a_scene_that_another_task_needs_keeps_its_text);
    tcase_add_test(tests, lines_that_two_solutions_share_are_pointed_out);
    tcase_add_test(tests, a_header_that_another_answer_shares_stays_behind);
    Suite *suite = suite_create("answers");
    suite_add_tcase(suite, tests);
    return suite;
}
