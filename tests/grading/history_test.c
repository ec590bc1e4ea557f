/* What a folder of results remembers from run to run, and the totals of several. */
#include "tiny_class.h"

static const char *worksheet(const char *ada, const char *bo)
{
    return formatted(
        "Identifier,Full name,Grade,Maximum grade\nParticipant 1,Ada,%s,10.00\nParticipant 2,Bo,%s,10.00\n",
        ada, bo);
}

/* Grades with a worksheet that has the first two grades, and expects the other two in roster.csv. */
static Run regrade(const char *ada, const char *bo, const char *new_ada, const char *new_bo)
{
    const Run run = GRADE_TINY("--roster", save("r.csv", worksheet(ada, bo)));
    ASSERT_STATUS(run, 0);
    ck_assert_str_eq(tiny_result("roster.csv"), worksheet(new_ada, new_bo));
    return run;
}

static void hand_in(bool ada_is_right, bool bo_is_right)
{
    hand_in_force("Ada_1_assignsubmission_file/force.c", ada_is_right);
    hand_in_force("Bo_2_assignsubmission_file/force.c", bo_is_right);
}

START_TEST(hooke_replaces_its_own_grades_and_keeps_a_persons)
{
    hand_in(false, false);
    regrade("", "", "0.00", "0.00");
    hand_in(true, true);
    const Run run = regrade("0", "7.50", "10.00", "7.50");
    ASSERT_HAS(run.output, "Ada (1): from 0 to 5 (1.3 from 0 to 5). Their files have changed.\n");
    ASSERT_HAS(run.output, "Bo (2) has 7.50, where Hooke would give 10.\n");
    ASSERT_HAS(tiny_result("2/feedback.html"), "the grade 7.50 (out of 10), which was entered by hand");

    ASSERT_HAS(regrade("", "", "10.00", "7.50").errors, "Bo (2) keeps the grade 7.50 by hand");
    regrade("10.00", "7.50", "10.00", "7.50");
    /* By now 0 can only be a person's, though Hooke once gave it. Bo's grade has been cleared in Moodle. */
    ASSERT_HAS(regrade("0.00", "", "0.00", "10.00").errors, "Bo (2) had the grade 7.50 by hand");
    regrade("10.00", "7.50", "0.00", "7.50");
    ASSERT_STATUS(GRADE_TINY("--roster", in_folder("r.csv"), "--roster-is-current"), 0);
    ck_assert_str_eq(tiny_result("roster.csv"), worksheet("10.00", "7.50"));
    regrade("10.00", "8.00", "10.00", "8.00");
    regrade("10.00", "7.50", "10.00", "8.00");
}
END_TEST

START_TEST(the_adjustments_can_take_over_a_grade_by_hand)
{
    hand_in(true, false);
    regrade("10.00", "6.00", "10.00", "6.00");
    ASSERT_LACKS(GRADE_TINY("--adjustments", save("a.csv", "id,task,set\n2,,3\n")).output, "did not enter");
    save("a.csv", "id,task,set\n2,,4\n");
    hand_in(false, false);
    regrade("10.00", "6.0", "10.00", "8.00");
}
END_TEST

START_TEST(canvas_keeps_excused_and_the_totals_leave_it_out)
{
    hand_in_force("ada_1_7001_force.c", true);
    const char *gradebook = "Student,ID,Sheet 1 (9)\nPoints Possible,,10\nAda,1,EX\nBo,2,4\n";
    ASSERT_HAS(GRADE_TINY("--roster", save("r.csv", gradebook)).output,
               "Bo (2) has 4, and no mark from Hooke.");
    ck_assert_str_eq(tiny_result("roster.csv"), gradebook);
    const char *totals = HOOKE("totals", in_folder("marks")).output;
    ASSERT_HAS(totals, "\n1,Ada,,EX,0,0,");
    ASSERT_HAS(totals, "\n2,Bo,,2,2,5,");
}
END_TEST

START_TEST(a_change_of_points_is_given_as_the_reason)
{
    hand_in(true, false);
    ASSERT_STATUS(GRADE_TINY("--jobs", "1"), 0);
    ck_assert(!file_exists(in_folder("marks/changes.csv")));
    const char *tasks = formatted("%s/worksheets/sheet1/tasks.txt", tiny_class_course());
    replace_in_file(tasks, "points = 5\nincluded = yes", "points = 8\nincluded = yes");
    const Run run = GRADE_TINY("--jobs", "1");
    ASSERT_HAS(run.output,
               "Ada (1): from 5 to 8 (1.3 from 5 to 8). Task 1.3 is now worth 8 points instead of 5.\n");
    ASSERT_LACKS(run.output, "Bo (2)");
    ASSERT_LACKS(GRADE_TINY("--adjustments", save("a.csv", "id,task,add\n")).output, "have moved");
    ASSERT_HAS(GRADE_TINY("--adjustments", save("a.csv", "id,task,add\n1,,-1\n2,1.3,1\n")).output,
               "Ada (1): from 8 to 7.");
    hand_in(false, true);
    ASSERT_HAS(GRADE_TINY("--jobs", "1").output,
               "Bo (2): from 1 to 8 (1.3 from 1 to 8). Their files have changed.\n");
    ASSERT_HAS(tiny_result("index.html"), "Task 1.3 is now worth 8 points");
}
END_TEST

START_TEST(a_download_of_only_the_late_work_costs_nobody_their_mark)
{
    const char *roster = save("r.csv", "Identifier,Full name,Email address,Status,Group,Grade,Maximum grade\n"
                                       "Participant 1,Ada,a@example.org,Done,Owls,,5\nParticipant "
                                       "2,Bo,,Done,Owls,,5\nParticipant 3,Cy,,Done,Bats,,5\n");
    hand_in_force("Owls_7_assignsubmission_file/force.c", true);
    ASSERT_STATUS(GRADE_TINY("--roster", roster, "--adjustments",
                             save("a.csv", "id,task,add\nOwls,,-2\na@example.org,,1\nparticipant-1,,0.5\n")),
                  0);
    ASSERT_TOTAL("participant-1", "4.5");
    folder_remove(in_folder("class"));
    hand_in_force("Bats_8_assignsubmission_file/force.c", true);
    const Run run = GRADE_TINY("--roster", roster);
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.output, "Line 3 is for a@example.org, who is not in this download");
    ASSERT_HAS(tiny_result("roster.csv"), "Ada,a@example.org,Done,Owls,,5\n");
    const Run totals = HOOKE("totals", in_folder("marks"));
    ASSERT_HAS(totals.output, ",Ada,a@example.org,4.5,4.5,5,");
    ASSERT_HAS(totals.output, ",Bo,,3,3,5,");
    ASSERT_LACKS(strstr(totals.output, "Ada") + 1, "Ada");
    ASSERT_HAS(totals.errors, "from an earlier download than its last: 2.");

    replace_in_file(formatted("%s/worksheets/sheet1/tasks.txt", tiny_class_course()),
                    "points = 5\nincluded = yes", "points = 2\nincluded = yes");
    ASSERT_STATUS(GRADE_TINY("--roster", roster), 0);
    ASSERT_HAS(HOOKE("totals", in_folder("marks")).output, ",Bo,,,,2,");
}
END_TEST

START_TEST(a_worksheet_of_part_of_the_class_loses_no_grade_and_no_penalty)
{
    const char *header = "Identifier,Full name,Status,Grade,Maximum grade\nParticipant 4,Dee,Done,,5\n";
    set_up_sheet("late_penalty = 1 point");
    hand_in(true, true);
    hand_in_force("Dee_4_assignsubmission_file/force.c", true);
    ASSERT_STATUS(
        GRADE_TINY("--roster", save("r.csv", formatted("%sParticipant 1,Ada,Done,2,5\nParticipant 2,Bo,Done "
                                                       "- 1 day late,,5\nParticipant 3,Cy,None,3,5\n",
                                                       header))),
        0);
    ASSERT_STATUS(GRADE_TINY("--roster", save("r.csv", header)), 0);
    const char *totals = HOOKE("totals", in_folder("marks")).output;
    ASSERT_HAS(totals, ",Ada,,2,2,5,");
    ASSERT_HAS(totals, ",Bo,,4,4,5,");
    ASSERT_HAS(totals, ",Cy,,3,3,5,");
}
END_TEST

START_TEST(totals_count_somebody_once_after_their_id_has_changed_and_notice_an_unfinished_run)
{
    hand_in_force("submission_1/force.c", true);
    save("class/submission_metadata.yml", "submission_1:\n  :submitters:\n  - :email: a@example.org\n");
    ASSERT_STATUS(GRADE_TINY("--jobs", "1"), 0);
    save("class/submission_metadata.yml",
         "submission_1:\n  :submitters:\n  - :email: a@example.org\n    :sid: '77'\n");
    ASSERT_HAS(GRADE_TINY("--jobs", "1").output, "a mark under another id");
    const Run run = HOOKE("totals", in_folder("marks"));
    ck_assert_str_eq(run.output, "id,name,email,sheet 1,total,max,notes\n77,77,a@example.org,5,5,5,\n");
    ck_assert_str_eq(run.errors, "");

    ck_assert(folder_make(in_folder("marks/roster.csv/in the way"), NULL));
    ASSERT_STATUS(GRADE_TINY("--roster", save("r.csv", worksheet("", ""))), 2);
    ASSERT_HAS(HOOKE("totals", in_folder("marks")).errors, "did not finish");
}
END_TEST

START_TEST(a_folder_of_release_1_0_carries_on)
{
    copy_folder("tests/released/1.0/marks", in_folder("marks"));
    ck_assert_str_eq(HOOKE("totals", in_folder("marks")).output,
                     "id,name,email,sheet 3,total,max,notes\nstudent,student,,20,20,20,\n");
    copy_folder("tests/released/1.0/answers/sheet3", in_folder("class/student"));
    save("class/student/spring.c", wrong_spring());
    const char *roster =
        save("r.csv", "Identifier,Full name,Grade,Maximum grade\nParticipant 1,student,40.00,40.00\n");
    const Run run = HOOKE("grade", "3", in_folder("class"), "--out", in_folder("marks"), "--no-pictures",
                          "--roster", roster);
    ASSERT_HAS(run.output, "seed 20261225");
    ASSERT_HAS(run.output, "student: from 20 to 15 (3.1 from 5 to 0). The earlier mark is from Hooke 1.0");
    ASSERT_HAS(tiny_result("roster.csv"), "student,30.00,40.00");
}
END_TEST

static const char *moodle_results(int sheet, const char *rows)
{
    save(formatted("m%d/run.json", sheet), formatted("{\"format\": 1, \"sheet\": %d, \"seed\": 9}", sheet));
    save(formatted("m%d/feedback.zip", sheet), "");
    save(formatted("m%d/grades.csv", sheet), formatted("id,name,total,max,notes\n%s", rows));
    return in_folder(formatted("m%d", sheet));
}

START_TEST(totals_go_by_name_without_a_roster_and_never_guess)
{
    const char *first = moodle_results(1, "1,Zoë Test,1,5,\n2,Li Wei,2,5,\n3,Li Wei,3,5,\n");
    const Run run = HOOKE("totals", moodle_results(2, "1,Li Wei,4,10,\n2,Test Zoe,5,10,\n"), first);
    ASSERT_HAS(run.output, "\n,Zoë Test,,1,5,6,15,\n,Li Wei,,2,,2,15,\"Another row");
    ASSERT_HAS(run.output, "\n,Li Wei,,,4,4,15,");
    ASSERT_HAS(run.errors, "Li Wei has a row that may belong with another");

    assert_refusal(HOOKE("totals", first, first), "both hold sheet 1");
    assert_refusal(HOOKE("totals", in_folder("")), "holds no results");
    assert_refusal(HOOKE("totals", first, "--out", in_folder("m1/grades.csv")), "was left alone");
    for (int round = 0; round < 2; round++)
        ASSERT_STATUS(HOOKE("totals", first, "--out", in_folder("totals.csv")), 0);
    ASSERT_HAS(read_file(in_folder("totals.csv")), ",Zoë Test,,1,1,5,\n");
}
END_TEST

Suite *history_suite(void)
{
    TCase *tests = tcase_create("history");
    tcase_add_checked_fixture(tests, tiny_class_open, NULL);
    tcase_add_test(tests, hooke_replaces_its_own_grades_and_keeps_a_persons);
    tcase_add_test(tests, the_adjustments_can_take_over_a_grade_by_hand);
    tcase_add_test(tests, canvas_keeps_excused_and_the_totals_leave_it_out);
    tcase_add_test(tests, a_change_of_points_is_given_as_the_reason);
    tcase_add_test(tests, a_folder_of_release_1_0_carries_on);
    tcase_add_test(tests, totals_go_by_name_without_a_roster_and_never_guess);
    tcase_add_test(tests, a_download_of_only_the_late_work_costs_nobody_their_mark);
    tcase_add_test(tests, a_worksheet_of_part_of_the_class_loses_no_grade_and_no_penalty);
    tcase_add_test(tests, totals_count_somebody_once_after_their_id_has_changed_and_notice_an_unfinished_run);
    Suite *suite = suite_create("history");
    suite_add_tcase(suite, tests);
    return suite;
}
