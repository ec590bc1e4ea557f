/* The adjustments file: how it is read, whom its rows name, and what they do to a mark. */
#include "tiny_class.h"

#include "grading/term/adjustments.h"

#include <stdio.h>

#define HEADER "id,task,set,add,extra_days,comment\n"
#define WORKSHEET "Identifier,Full name,Email address,Status,Group,Grade,Maximum grade\n"

/* What Hooke reads from the file, or the error. */
static const char *read_as_text(const char *path)
{
    Course course;
    Adjustments adjustments;
    Problem problem;
    ck_assert(course_open(&course, ".", NULL));
    const bool read = adjustments_read(&adjustments, path, course_sheet(&course, 3, NULL), &problem);
    const char *text = read ? "" : formatted("%s", problem.message);
    FOR_EACH (const Adjustment, row, &adjustments.all)
        if (read)
            text = formatted("%s%s|%s|%g|%g|%g|%s\n", text, row->id, row->task, row->sets ? row->set : -1,
                             row->add, row->extra_days, row->comment);
    adjustments_free(&adjustments);
    course_free(&course);
    return text;
}

static const char *const saved_forms[] = {
    HEADER "zoë,3.1,2.5,,,\"Très bien, \"\"Zoë\"\"\"\n12,,,-1,2,=1+1\n",
    "\xEF\xBB\xBFID;Task;Set;Add;Extra days;Comment\r\nzoë;3,1;2,5;;;\"Très bien, "
    "\"\"Zoë\"\"\"\r\n;;;;;\r\n12;;;-1;2;=1+1",
    "sep=;\nAppeals for sheet 3;;;;;\n\nid;task;set;add;extra_days;comment\nzo\xEB;3,10;2,50;;;\"Tr\xE8s "
    "bien, \"\"Zo\xEB\"\"\"\n12;;;-1,00;2,00;=1+1\n",
    "comment\tadd\tid\tMarker\ttask\tset\textra_days\r\"Très bien, \"\"Zoë\"\"\"\t\t zoë "
    "\tme\tSprings\t2.5\r=1+1\t−1\t12\t\t\t\t2\r",
    "\"id\",\"task\",\"set\",\"add\",\"extra_days\",\"comment\",,\nzoë,\"3,1\",\"2,5\",,,\"Très bien, "
    "\"\"Zoë\"\"\",,\n12,,,'-1,2,=1+1,,\n",
};

START_TEST(every_way_of_saving_the_file_means_the_same)
{
    ck_assert_str_eq(read_as_text(save("a.csv", saved_forms[_i])),
                     "zoë|3.1|2.5|0|0|Très bien, \"Zoë\"\n12||-1|-1|2|=1+1\n");
}
END_TEST

static const char *const bad_files[][2] = {
    {HEADER "ada,3.1,1,,,\n\nada,3.7,1,,,\n", "a.csv, line 4: sheet 3 has no task \"3.7\""},
    {HEADER "ada,03. Jan,1,,,\n", "turns ids into dates"},
    {HEADER "ada,3.1,50,,,\n", "line 2: \"set\" is \"50\". Write a number from 0 to 5"},
    {HEADER "ada,,,two,,\n", "\"add\" is \"two\""},
    {HEADER "ada,,,,-1,\n", "\"extra_days\" is \"-1\""},
    {HEADER ",3.1,1,,,\n", "\"id\" is empty"},
    {HEADER "ada,3.1,2,5,,,\n", "If \"2,5\" is one number"},
    {HEADER "ada,3.1,2,,,good, but late\n", "\"but late\" stands to the right"},
    {HEADER "ada,3.1,2,,,\"good\nbo,3.1,2,,,\n", "quotation mark is never closed"},
    {"id,task,points,comment\nada,3.1,2,\n", "no column is called \"set\""},
    {"id,task,set,set\n", "two columns are called \"set\""},
    {"ada,3.1,2,,,\n", "has no header"},
    {"PK\3\4", "is a workbook"},
};

START_TEST(an_unclear_file_is_refused_with_the_line_and_the_cause)
{
    ASSERT_HAS(read_as_text(save("a.csv", bad_files[_i][0])), bad_files[_i][1]);
}
END_TEST

START_TEST(an_unknown_id_stops_the_run_before_anything_is_written)
{
    hand_in_force("ada/force.c", true);
    assert_refusal(GRADE_TINY("--adjustments", save("a.csv", HEADER "ada,,1,,,\nadda,,1,,,\n")),
                   "a.csv, line 3: nobody has the id \"adda\"");
    assert_refusal(GRADE_TINY("--adjustments", save("a.csv", HEADER "ada,,1,,,\nADA,,2,,,\n")),
                   "line 3: line 2 already sets this mark");
    assert_refusal(GRADE_TINY("--adjustments", in_folder("marks/grades.csv")), "grading would overwrite");
    ck_assert(!folder_exists(in_folder("marks")));
}
END_TEST

START_TEST(rows_add_up_within_the_limits_of_the_task_and_the_sheet)
{
    const char *const ids[] = {"0042", "bo", "cy", "dee"};
    for (size_t i = 0; i < COUNT_OF(ids); i++)
        hand_in_force(formatted("%s/force.c", ids[i]), i > 0);
    const char *rows = HEADER "42,1.3,,0.1,,\n42.0,1.3,,0.2,,\nbo,1.3,,2,,\nbo,,,-1,,\ncy,,,1,,\ncy,,2,,,"
                              "\ndee,1.3,1,,,\ndee,,,-3,,\n";
    ASSERT_STATUS(GRADE_TINY("--adjustments", save("a.csv", rows)), 0);
    ASSERT_TOTAL("0042", "0.3");
    ASSERT_TOTAL("bo", "4");
    ASSERT_TOTAL("cy", "3");
    ASSERT_TOTAL("dee", "0");
    ASSERT_HAS(tiny_result("bo/feedback.html"), "1.3 cannot have more than 5 points.");
    ck_assert_str_eq(read_file(in_folder("a.csv")), rows);
}
END_TEST

START_TEST(a_comment_stays_text)
{
    hand_in_force("ada/force.c", true);
    hand_in_force("=bo/force.c", true);
    ASSERT_STATUS(GRADE_TINY("--jobs", "1"), 0);
    const Run run =
        GRADE_TINY("--adjustments", save("a.csv", HEADER "=bo,,1,,,\"=cmd() <script>%s\033[2J\n@x,y\"\n"));
    ASSERT_STATUS(run, 0);
    ASSERT_LACKS(run.output, "\033");
    const char *const pages[] = {"index.html", "=bo/feedback.html", "=bo/junit.xml"};
    for (size_t i = 0; i < COUNT_OF(pages); i++)
        ASSERT_HAS(tiny_result(pages[i]), "=cmd() &lt;script&gt;%s");
    ck_assert(string_starts_with(grade_cell(in_folder("marks"), "'=bo", "adjustments"), "The whole sheet: "));
    ASSERT_HAS(tiny_result("changes.csv"), ",'=bo,'=bo,5,1,");
    ASSERT_HAS(HOOKE("totals", in_folder("marks")).output, "\n'=bo,'=bo,,1,1,5,");
}
END_TEST

START_TEST(later_runs_keep_using_the_file_even_after_the_folder_has_moved)
{
    hand_in_force("ada/force.c", false);
    ASSERT_STATUS(GRADE_TINY("--adjustments", save("a.csv", HEADER "ada,,3,,,\n")), 0);
    const char *old_place = in_folder("");
    tiny_class_open();
    copy_folder(old_place, in_folder(""));
    save("a.csv", HEADER "ada,,4,,,\n");
    ASSERT_HAS(GRADE_TINY("--jobs", "1").output, "ada: from 3 to 4.");

    ck_assert_int_eq(remove(in_folder("a.csv")), 0);
    assert_refusal(GRADE_TINY("--jobs", "1"), "that file is gone");
    ASSERT_TOTAL("ada", "4");
    ASSERT_HAS(GRADE_TINY("--adjustments", save("none.csv", HEADER)).output,
               "ada: from 4 to 0. The adjustments no longer say");
}
END_TEST

START_TEST(points_reach_somebody_without_a_submission_but_never_replace_an_earlier_result)
{
    hand_in_force("Ada_1_assignsubmission_file/force.c", true);
    hand_in_force("Bo_2_assignsubmission_file/force.c", true);
    const char *roster =
        save("r.csv", WORKSHEET
             "Participant 1,Ada,,Done,,,5\nParticipant 2,Bo,,Done,,,5\nParticipant 3,Cy,,None,,,5\n");
    ASSERT_STATUS(GRADE_TINY("--roster", roster, "--adjustments",
                             save("a.csv", HEADER "2,,,-1,,\nParticipant 3,,4,,,By email\n")),
                  0);
    ASSERT_HAS(tiny_result("roster.csv"), "Bo,,Done,,4.00,5\nParticipant 3,Cy,,None,,4.00,5\n");
    ASSERT_HAS(RUN("unzip", "-Z1", in_folder("marks/feedback.zip")).output,
               "Cy_3_assignsubmission_file/feedback.html");

    folder_remove(in_folder("class/Bo_2_assignsubmission_file"));
    ASSERT_STATUS(GRADE_TINY("--jobs", "1"), 0);
    ASSERT_TOTAL("3", "4");
    ASSERT_HAS(tiny_result("2/feedback.html"), "<b>4 / 5</b>");
    ASSERT_HAS(HOOKE("totals", in_folder("marks")).output, ",Bo,,4,4,5,");
}
END_TEST

START_TEST(a_row_can_name_a_moodle_group_or_one_of_its_members)
{
    hand_in_force("Owls_3_assignsubmission_file/force.c", false);
    const char *roster = save("r.csv", WORKSHEET "Participant 1,Ada,a@example.org,Done,Owls,,5\nParticipant "
                                                 "2,Bo,,Done,Owls,,5\nParticipant 3,Cy,,None,Foxes,,5\n");
    assert_refusal(GRADE_TINY("--roster", roster, "--adjustments", save("a.csv", HEADER "3,,1,,,\n")),
                   "\"3\" fits more than one: \"Owls\" (3), \"Cy\" (3)");
    ASSERT_STATUS(GRADE_TINY("--roster", roster, "--adjustments",
                             save("a.csv", HEADER "owls,1.3,2,,,\na@example.org,,,1,,Did most of it\n")),
                  0);
    ASSERT_HAS(tiny_result("roster.csv"),
               "Owls,3.00,5\nParticipant 2,Bo,,Done,Owls,2.00,5\nParticipant 3,Cy,,None,Foxes,,5\n");
    ASSERT_LACKS(tiny_result("3/feedback.html"), "Did most of it");
    ck_assert_str_eq(RUN("unzip", "-Z1", in_folder("marks/feedback.zip")).output,
                     "Owls_3_assignsubmission_file/feedback.html\n");

    save("a.csv", HEADER "owls,1.3,2,,,\n");
    ASSERT_HAS(GRADE_TINY("--jobs", "1").output, "Ada (participant-1): from 3 to no mark.");
    const char *totals = HOOKE("totals", in_folder("marks")).output;
    ASSERT_HAS(totals, ",Ada,a@example.org,2,2,5,");
    ASSERT_LACKS(totals, ",3,3,5,");
}
END_TEST

Suite *adjustments_suite(void)
{
    TCase *tests = tcase_create("adjustments");
    tcase_add_checked_fixture(tests, tiny_class_open, NULL);
    tcase_add_loop_test(tests, every_way_of_saving_the_file_means_the_same, 0, COUNT_OF(saved_forms));
    tcase_add_loop_test(tests, an_unclear_file_is_refused_with_the_line_and_the_cause, 0,
                        COUNT_OF(bad_files));
    tcase_add_test(tests, an_unknown_id_stops_the_run_before_anything_is_written);
    tcase_add_test(tests, rows_add_up_within_the_limits_of_the_task_and_the_sheet);
    tcase_add_test(tests, a_comment_stays_text);
    tcase_add_test(tests, later_runs_keep_using_the_file_even_after_the_folder_has_moved);
    tcase_add_test(tests, points_reach_somebody_without_a_submission_but_never_replace_an_earlier_result);
    tcase_add_test(tests, a_row_can_name_a_moodle_group_or_one_of_its_members);
    Suite *suite = suite_create("adjustments");
    suite_add_tcase(suite, tests);
    return suite;
}
