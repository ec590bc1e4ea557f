/* The teams file. */
#include "tiny_class.h"

static const char gradebook[] = "Student,ID,SIS Login ID,Section,Sheet 1 (9)\nPoints Possible,,,,10.00\n"
                                "\"Test, Ada\",1,ada,Monday,\n\"Sample, Bo\",2,bo,Friday,\n\"Mock, "
                                "Cy\",3,cy,Friday,\n\"Dummy, Dee\",4,dee,Friday,\n";

static const char *const saved_forms[] = {
    "team,id\nÉclair,1\nÉclair,2\nIdle,4\n",
    "team,id\nÉclair,1\nE\xCC\x81"
    "clair.,2\n",
    "\xEF\xBB\xBFTeams;;\r\n\r\nName;ID;Team\r\nAda;1,0;Éclair\r\n;;\r\nBo;BO;ÉCLAIR\r\nBo;Bo "
    "Sample;Éclair\r\n",
    "id\tteam\nada\t\xC9"
    "clair\nbo\t \xC9"
    "clair \n",
};

START_TEST(each_member_gets_the_mark_however_the_file_is_saved)
{
    hand_in_force("testada_1_7001_force.c", true);
    hand_in_force("mockcy_3_7002_force.c", false);
    const Run run =
        GRADE_TINY("--roster", save("r.csv", gradebook), "--teams", save("t.csv", saved_forms[_i]));
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(tiny_result("roster.csv"), "Monday,10.00\n\"Sample, Bo\",2,bo,Friday,10.00\n\"Mock, "
                                          "Cy\",3,cy,Friday,0.00\n\"Dummy, Dee\",4,dee,Friday,\n");
    ASSERT_HAS(tiny_result("2/feedback.html"), "the team Éclair, handed in by Test, Ada.");
    ASSERT_HAS(tiny_result("index.html"), "data-section=\"Friday\"");
    ck_assert((strstr(run.errors, "or are misspelt in") != NULL) ==
              (strstr(saved_forms[_i], "Idle") != NULL));
    ASSERT_HAS(run.output, "Send it yourself:\n  Sample, Bo (2)\n");
}
END_TEST

START_TEST(an_unknown_member_or_a_second_team_is_refused)
{
    hand_in_force("testada_1_7001_force.c", true);
    const char *roster = save("r.csv", gradebook);
    assert_refusal(GRADE_TINY("--roster", roster, "--teams", save("t.csv", "team,id\nA,1\nA,22\n")),
                   "t.csv, line 3: nobody has the id \"22\"");
    assert_refusal(GRADE_TINY("--roster", roster, "--teams", save("t.csv", "team,id\nA,1\nB,ada\n")),
                   "line 3: line 2 already puts Test, Ada in the team A");
    assert_refusal(GRADE_TINY("--teams", save("t.csv", "team,id\nA,1\n,2\n")),
                   "line 3: the \"team\" is empty");
}
END_TEST

START_TEST(a_folder_may_have_the_name_of_its_team)
{
    hand_in_force("=Owls/force.c", true);
    hand_in_force("cy/force.c", false);
    const char *teams = save("t.csv", "team,id,name\n=owls,ada,<i>Ada\n=owls,bo,\n");
    const char *adjustments = save("a.csv", "id,task,set\n=Owls,,4\nbo,,3\n");
    ASSERT_STATUS(GRADE_TINY("--teams", teams, "--adjustments", adjustments), 0);
    ASSERT_STATUS(GRADE_TINY("--jobs", "1"), 0);
    ck_assert_uint_eq(grade_rows(in_folder("marks")), 3);
    ASSERT_TOTAL("ada", "4");
    ASSERT_TOTAL("bo", "3");
    ck_assert_str_eq(grade_cell(in_folder("marks"), "bo", "automatic"), "5");
    ASSERT_LACKS(tiny_result("index.html"), "<i>Ada");
    ASSERT_HAS(tiny_result("ada/feedback.html"), "&lt;i&gt;Ada");
}
END_TEST

START_TEST(members_who_hand_in_different_files_share_one_mark_and_get_a_look)
{
    hand_in_force("testada_1_7001_force.c", false);
    hand_in_force("samplebo_2_7002_force.c", true);
    ASSERT_HAS(GRADE_TINY("--teams", save("t.csv", "team,id\nA,1\nA,2\n")).output, "2 to look at");
    ASSERT_TOTAL("1", "5");
    ASSERT_TOTAL("2", "5");
}
END_TEST

START_TEST(a_changed_file_takes_the_mark_from_a_former_member)
{
    hand_in_force("Owls/force.c", true);
    ASSERT_STATUS(GRADE_TINY("--roster", save("r.csv", gradebook)), 0);
    ASSERT_STATUS(GRADE_TINY("--teams", save("t.csv", "team,id\nOwls,1\nOwls,2\n")), 0);
    const Run run = GRADE_TINY("--teams", save("t.csv", "team,id\nOwls,4\nOwls,2\n"));
    ASSERT_HAS(run.output, "Test, Ada (1): from 5 to no mark.");
    ASSERT_LACKS(run.errors, "Graded earlier");
    ck_assert_str_eq(
        HOOKE("totals", in_folder("marks")).output,
        "id,name,email,sheet 1,total,max,notes\n4,\"Dummy, Dee\",,5,5,5,\n2,\"Sample, Bo\",,5,5,5,\n");
}
END_TEST

START_TEST(a_team_is_not_graded_without_its_earlier_upload)
{
    hand_in_force("testada_1_7001_force.c", true);
    ASSERT_STATUS(
        GRADE_TINY("--roster", save("r.csv", gradebook), "--teams", save("t.csv", "team,id\nA,1\nA,2\n")), 0);
    folder_remove(in_folder("class"));
    hand_in_force("samplebo_LATE_2_7002_force.c", false);
    assert_refusal(GRADE_TINY("--jobs", "1"), "line 2: Test, Ada handed in work for A earlier");
    ASSERT_TOTAL("2", "5");
}
END_TEST

START_TEST(an_appeal_in_a_canvas_group_needs_the_teams)
{
    hand_in_force("owls_1_7001_force.c", true);
    const char *roster = save("r.csv", gradebook);
    const char *adjustments = save("a.csv", "id,task,add\n2,,1\nowls,,-2\n");
    assert_refusal(GRADE_TINY("--roster", roster, "--adjustments", adjustments),
                   "may be in one of Canvas's groups");
    ASSERT_STATUS(GRADE_TINY("--roster", roster, "--adjustments", adjustments, "--teams",
                             save("t.csv", "team,id\nOwls,1\nOwls,2\n")),
                  0);
    ASSERT_TOTAL("1", "3");
    ASSERT_TOTAL("2", "4");
}
END_TEST

START_TEST(a_late_team_shares_the_penalty)
{
    set_up_sheet("late_penalty = 1 point per day");
    hand_in_force("Ada_1_assignsubmission_file/force.c", true);
    const char *roster =
        save("r.csv", "Identifier,Full name,Status,Grade,Maximum grade\nParticipant 1,Ada,Submitted - 1 day "
                      "2 hours late,,5\n"
                      "Participant 2,Bo,No submission - Assignment is overdue by: 9 days,,5\n");
    ASSERT_STATUS(GRADE_TINY("--roster", roster, "--teams", save("t.csv", "team,id\n2,1\n2,2\n")), 0);
    ASSERT_TOTAL("2", "3");
    assert_refusal(GRADE_TINY("--adjustments", save("a.csv", "id,task,extra_days\n2,,1\n")),
                   "\"Team 2\", \"Bo\" (2)");
    ASSERT_STATUS(GRADE_TINY("--adjustments", save("a.csv", "id,task,extra_days\nTeam 2,,1\n")), 0);
    ASSERT_TOTAL("1", "4");
    ASSERT_TOTAL("2", "4");
}
END_TEST

Suite *teams_suite(void)
{
    TCase *tests = tcase_create("teams");
    tcase_add_checked_fixture(tests, tiny_class_open, NULL);
    tcase_add_loop_test(tests, each_member_gets_the_mark_however_the_file_is_saved, 0, COUNT_OF(saved_forms));
    tcase_add_test(tests, an_unknown_member_or_a_second_team_is_refused);
    tcase_add_test(tests, a_folder_may_have_the_name_of_its_team);
    tcase_add_test(tests, members_who_hand_in_different_files_share_one_mark_and_get_a_look);
    tcase_add_test(tests, a_late_team_shares_the_penalty);
    tcase_add_test(tests, a_changed_file_takes_the_mark_from_a_former_member);
    tcase_add_test(tests, a_team_is_not_graded_without_its_earlier_upload);
    tcase_add_test(tests, an_appeal_in_a_canvas_group_needs_the_teams);
    Suite *suite = suite_create("teams");
    suite_add_tcase(suite, tests);
    return suite;
}
