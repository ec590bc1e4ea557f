/* Due times and penalties, and what Moodle, Canvas and Gradescope say about lateness. */
#include "tiny_class.h"

#include "grading/roster/status.h"
#include "grading/term/deadline.h"

#include <stdio.h>

enum {
    HOUR = 3600,
    DAY = 24 * HOUR
};

/* The sheet is worth 20 points. */
static bool read_deadline(Deadline *deadline, const char *due, const char *penalty, Problem *problem)
{
    Sheet sheet = {.number = 3};
    LIST_ADD(&sheet.reports, (Report){.points = 20});
    snprintf(sheet.due, sizeof sheet.due, "%s", due);
    snprintf(sheet.late_penalty, sizeof sheet.late_penalty, "%s", penalty);
    const bool read = deadline_read(deadline, &sheet, problem);
    sheet_free(&sheet);
    return read;
}

START_TEST(a_due_time_is_the_same_moment_in_every_spelling)
{
    /* `date -d "2027-05-03 21:59:59 UTC" +%s` */
    const double moment = 1809381599;
    const char *const spellings[] = {"2027-05-03 23:59 Europe/Berlin", "2027-05-03 23:59 +02:00",
                                     "2027-05-03T21:59:59Z",           "2027-5-3 14:59 America/Los_Angeles",
                                     "2027-05-04 03:29 UTC+05:30",     "2027-05-03 21:59 utc"};
    setenv("TZ", "Asia/Tokyo", 1);
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        Deadline deadline;
        Problem problem;
        ck_assert_msg(read_deadline(&deadline, spellings[i], "", &problem), "%s", problem.message);
        ck_assert_msg(deadline.due == moment, "%s gives %.0f", spellings[i], deadline.due);
    }
    ck_assert_str_eq(getenv("TZ"), "Asia/Tokyo");
}
END_TEST

START_TEST(an_unclear_deadline_is_refused)
{
    const char *const cases[][3] = {{"2027-05-03 23:59", "", "no time zone"},
                                    {"03.05.2027 23:59 UTC", "", "year, month and day"},
                                    {"03-05-27 23:59 UTC", "", "year, month and day"},
                                    {"2027-05-03 11:59 PM UTC", "", "neither an offset"},
                                    {"2027-05-03 23:59 CST", "", "neither an offset"},
                                    {"2027-05-03 23:59 Europe/Berln", "", "neither an offset"},
                                    {"2027-02-30 12:00 UTC", "", "no such day"},
                                    {"2027-03-28 02:30 Europe/Berlin", "", "no such day or hour"},
                                    {"", "10", "not clear"},
                                    {"", "10% per week", "not clear"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Deadline deadline;
        Problem problem;
        ck_assert_msg(!read_deadline(&deadline, cases[i][0], cases[i][1], &problem), "%s%s", cases[i][0],
                      cases[i][1]);
        ASSERT_HAS(problem.message, cases[i][2]);
    }
}
END_TEST

START_TEST(each_period_that_has_begun_costs_its_points)
{
    const struct {
        const char *penalty;
        double late, cost;
    } cases[] = {{"10% per day", 0, 0},
                 {"10% per day", 1, 2},
                 {"10 % Per Day", DAY, 2},
                 {"10% per day", DAY + 1, 4},
                 {"25%", 9 * DAY, 5},
                 {"0,5 points per hour", 2.5 * HOUR, 1.5},
                 {"1 point per hour, up to 50%", DAY, 10},
                 {"", DAY, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Deadline deadline;
        ck_assert(read_deadline(&deadline, "", cases[i].penalty, NULL));
        ck_assert_double_eq_tol(late_penalty(&deadline, cases[i].late), cases[i].cost, 1e-9);
    }
}
END_TEST

START_TEST(moodles_status_gives_a_time_only_where_it_is_certain)
{
    const struct {
        const char *status;
        double late; /* -1 if it is for a person to decide */
        bool draft;
    } cases[] = {
        {"Submitted for grading - Graded", 0, false},
        {"Draft (not submitted)", 0, true},
        {"Draft (not submitted) - 5 mins 3 secs late", 303, true},
        {"Submitted for grading - 1 day late - Graded - Extension granted until: Monday, 3 May 2027, 2:05 PM",
         DAY, false},
        {"Submitted for grading - Extension granted until: Monday, 3 May 2027, 2:05 PM", 0, false},
        {"Zur Bewertung abgegeben - 2 Tage 3 Stunden zu spät", 2 * DAY + 3 * HOUR, false},
        {"Remis pour évaluation - En retard de 1 heure 4 min", HOUR + 240, false},
        {"Enviado - '3 días' atrasado", 3 * DAY, false},
        {"Lähetetty arvioitavaksi - 2 päivää 3 tuntia myöhässä", -1, false},
        {"No submission - Assignment is overdue by: 2 days 3 hours", -1, false},
        {"Keine Abgabe", -1, false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const HandIn hand_in = hand_in_of_moodle_status(cases[i].status);
        ck_assert_msg((hand_in.timing == TIMING_KNOWN ? hand_in.seconds_late : -1) == cases[i].late &&
                          hand_in.draft == cases[i].draft,
                      "%s", cases[i].status);
    }
}
END_TEST

START_TEST(late_work_drafts_and_locked_grades_show_even_without_a_penalty)
{
    const char *const folders[] = {"Ada_1", "Bo_2", "Cy_3"};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        hand_in_force(formatted("%s_assignsubmission_file/force.c", folders[i]), true);
    const char *roster = save(
        "r.csv",
        "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert\n"
        "Teilnehmer/in1,Ada,Entwurf (nicht abgegeben),,5,Ja,-\n"
        "Teilnehmer/in2,Bo,Zur Bewertung abgegeben - 2 Tage 3 Stunden zu spät,,5,Ja,-\n"
        "Teilnehmer/in3,Cy,Zur Bewertung abgegeben,\"1,50\",5,Nein,-\n");
    const Run run = GRADE_TINY("--roster", roster);
    ASSERT_TOTAL("2", "5");
    ASSERT_HAS(grade_cell(in_folder("marks"), "1", "notes"), "a draft that was never submitted");
    ASSERT_HAS(tiny_result("index.html"), "Entwurf (nicht abgegeben)");
    ASSERT_HAS(tiny_result("index.html"), "Handed in 2 days 3 hours late. Nothing is deducted.");
    ASSERT_HAS(tiny_result("index.html"), "Locked grades: 1");
    ASSERT_HAS(run.output, "will skip their rows:\n  Cy (3)\n");
    ASSERT_HAS(tiny_result("roster.csv"), "\"1,50\",5,Nein");

    set_up_sheet("late_penalty = 10% per day");
    ASSERT_HAS(GRADE_TINY("--jobs", "1").output,
               "Bo (2): from 5 to 3.5. The late penalty went from 0 to 1.5.");
}
END_TEST

START_TEST(gradescopes_times_are_compared_with_the_due_time)
{
    set_up_sheet("due = 2027-05-03 23:59 Europe/Berlin\nlate_penalty = 20% per day");
    for (int i = 1; i <= 4; i++)
        hand_in_force(formatted("submission_%d/force.c", i), true);
    save("class/submission_metadata.yml",
         "submission_1:\n  :submitters:\n  - :sid: '1'\n  :created_at: 2027-05-03 21:59:59.900000000 Z\n  "
         ":history:\n  - :created_at: 2028-01-01 00:00:00 Z\n"
         "submission_2:\n  :created_at: 2027-05-03 15:00:01.5 -07:00\n  :submitters:\n  - :sid: '2'\n  - "
         ":sid: '22'\n"
         "submission_3:\n  :submitters:\n  - :sid: '3'\n  :created_at: !ruby/object:Time\n    utc: "
         "2027-05-05 08:00:00 Z\n    time: 2027-05-05 01:00:00 Z\n"
         "submission_4:\n  :submitters:\n  - :sid: '4'\n");
    const Run run = GRADE_TINY("--adjustments", save("a.csv", "id,task,extra_days\n22,,0.5\n"));
    const char *const totals[][2] = {{"1", "5"}, {"2", "4"}, {"22", "5"}, {"3", "3"}, {"4", "5"}};
    for (size_t i = 0; i < COUNT_OF(totals); i++)
        ASSERT_TOTAL(totals[i][0], totals[i][1]);
    ASSERT_HAS(run.errors, "nothing says whether these were late: 4.");
}
END_TEST

START_TEST(canvas_gets_feedback_and_its_late_work_is_left_to_a_person)
{
    set_up_sheet("late_penalty = 20% per day");
    hand_in_force("testada_LATE_1_7001_force.c", true);
    hand_in_force("crew_4_640_7002_force.c", true);
    ASSERT_HAS(GRADE_TINY("--jobs", "1").output, "1 to look at");
    ASSERT_TOTAL("1", "5");
    ASSERT_HAS(tiny_result("index.html"), "The time is not known, so nothing is deducted.");
    ck_assert_str_eq(RUN("unzip", "-Z1", in_folder("marks/feedback.zip")).output,
                     "crew-4_640_7002_feedback.html\ntestada_LATE_1_7001_feedback.html\n");
    ASSERT_HAS(GRADE_TINY("--adjustments", save("a.csv", "id,task,add\n1,,-1\n")).output, "0 to look at");
    ASSERT_TOTAL("1", "4");
}
END_TEST

Suite *deadlines_suite(void)
{
    TCase *tests = tcase_create("deadlines");
    tcase_add_checked_fixture(tests, tiny_class_open, NULL);
    tcase_add_test(tests, a_due_time_is_the_same_moment_in_every_spelling);
    tcase_add_test(tests, an_unclear_deadline_is_refused);
    tcase_add_test(tests, each_period_that_has_begun_costs_its_points);
    tcase_add_test(tests, moodles_status_gives_a_time_only_where_it_is_certain);
    tcase_add_test(tests, late_work_drafts_and_locked_grades_show_even_without_a_penalty);
    tcase_add_test(tests, gradescopes_times_are_compared_with_the_due_time);
    tcase_add_test(tests, canvas_gets_feedback_and_its_late_work_is_left_to_a_person);
    Suite *suite = suite_create("deadlines");
    suite_add_tcase(suite, tests);
    return suite;
}
