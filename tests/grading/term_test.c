/* A whole term, in the order in which docs/term.md tells it. */
#include "classroom.h"
#include "tiny_course.h"

static Path course, term;

static const char *in_term(const char *name)
{
    return formatted("%s/%s", term.text, name);
}

static const char *in_course(const char *name)
{
    return formatted("%s/%s", course.text, name);
}

#define TEACHER(...) RUN_IN(course.text, hooke_program(), __VA_ARGS__)
#define GRADE(...) \
    TEACHER("grade", "3", in_term("download"), "--out", in_term("marks3"), "--no-pictures", __VA_ARGS__)

typedef struct Participant {
    const char *name;
    const char *id;
    const char *status;
    const char *grade; /* in Moodle's gradebook, which is out of 50 */
} Participant;

enum {
    ADA,
    BO,
    CY,
    DEE,
    EVE,
    CLASS_SIZE
};

static Participant moodle[CLASS_SIZE] = {
    {"Ada Test", "101", "Submitted for grading", ""},
    {"Bo Sample", "102", "Submitted for grading", ""},
    {"Cy Mock", "103", "Submitted for grading", ""},
    {"Dee Dummy", "104", "No submission - Assignment is overdue by: 5 hours 2 mins", ""},
    {"Eve Example", "105", "No submission - Assignment is overdue by: 5 hours 2 mins", ""}};

static const char *worksheet(void)
{
    const char *text = "Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be "
                       "changed,Last modified (grade)\n";
    for (size_t i = 0; i < CLASS_SIZE; i++)
        text = formatted("%sParticipant %s,%s,%.2s@example.org,%s,%s,50.00,Yes,-\n", text, moodle[i].id,
                         moodle[i].name, moodle[i].name, moodle[i].status, moodle[i].grade);
    return text;
}

static const char *download_worksheet(const char *name)
{
    write_file(in_term(name), worksheet());
    return in_term(name);
}

/* Checks that roster.csv is Moodle's worksheet with just these grades in it, and lets Moodle take them. */
static void upload(const char *ada, const char *bo, const char *cy, const char *dee, const char *eve)
{
    const char *const grades[CLASS_SIZE] = {ada, bo, cy, dee, eve};
    for (size_t i = 0; i < CLASS_SIZE; i++)
        moodle[i].grade = grades[i];
    ck_assert_str_eq(read_file(in_term("marks3/roster.csv")), worksheet());
}

static const char *uploads_of(size_t who)
{
    return in_term(formatted("download/%s_%s_assignsubmission_file", moodle[who].name, moodle[who].id));
}

/* The student works in the handout, and uploads what `submit` packs. */
static void hand_in(size_t who, const char *spring, bool with_report)
{
    const char *const others[] = {"impulse.c", "rope.c", "quaternion.c"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        write_file(in_term(formatted("lab/assignments/sheet3/%s", others[i])), answer(others[i]));
    write_file(in_term("lab/assignments/sheet3/spring.c"), spring);
    folder_remove(in_term("lab/assignments/sheet3/experiment/my results.pdf"));
    if (with_report)
        write_file(in_term("lab/assignments/sheet3/experiment/my results.pdf"),
                   formatted("%%PDF %s", moodle[who].name));
    ck_assert(folder_make(uploads_of(who), NULL));
    ASSERT_STATUS(RUN_IN(in_term("lab"), hooke_program(), "submit", "3", "-o",
                         formatted("%s/hooke-sheet3.zip", uploads_of(who))),
                  0);
}

static void decide(const char *rows)
{
    write_file(in_term("adjustments3.csv"), formatted("%s%s", read_file(in_term("adjustments3.csv")), rows));
}

static const char *result(const char *name)
{
    return read_file(in_term(formatted("marks3/%s", name)));
}

static void assert_marks(size_t who, const char *automatic, const char *total)
{
    const char *id = moodle[who].id;
    ck_assert_str_eq(grade_cell(in_term("marks3"), id, "automatic"), automatic);
    ck_assert_str_eq(grade_cell(in_term("marks3"), id, "total"), total);
    ASSERT_HAS(result(formatted("%s/feedback.html", id)), formatted("<b>%s / 25</b>", total));
    ASSERT_HAS(result(formatted("%s/results.json", id)),
               formatted("{\n \"score\": %s%s,", total, strchr(total, '.') != NULL ? "" : ".0"));
}

static void assert_everywhere(size_t who, const char *words)
{
    ASSERT_HAS(grade_cell(in_term("marks3"), moodle[who].id, "adjustments"), words);
    ASSERT_HAS(result("index.html"), words);
    const char *const reports[] = {"feedback.html", "results.json", "junit.xml"};
    for (size_t i = 0; i < COUNT_OF(reports); i++)
        ASSERT_HAS(result(formatted("%s/%s", moodle[who].id, reports[i])), words);
}

static void hand_out(void)
{
    const char *const folders[] = {"framework",  "make",      "tools",    "docs",    "scenes",
                                   "worksheets", "solutions", "recorded", "examples"};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        copy_folder(folders[i], in_course(folders[i]));
    write_file(in_course("Makefile"), read_file("Makefile"));
    write_file(in_course("worksheets/course.txt"), "format = 1\nname = Game Physics\nterm = Summer 2027\n");
    const char *tasks = in_course("worksheets/sheet3/tasks.txt");
    replace_in_file(tasks, "[3.1]", "due = 2027-05-03 23:59 +02:00\nlate_penalty = 10% per day\n\n[3.1]");
    write_file(tasks, formatted("%s\n[3.5]\ntitle = The experiment\nreport = experiment\npoints = 5\n",
                                read_file(tasks)));
    ASSERT_STATUS(TEACHER("handout", "3", in_term("lab")), 0);
    ASSERT_HAS(read_file(in_term("lab/README.md")), "Game Physics");
}

static const char *stiff_spring(void)
{
    const char *path = in_term("stiff.c");
    write_file(path, answer("spring.c"));
    replace_in_file(path, "spring->stiffness *", "2 * spring->stiffness *");
    return read_file(path);
}

static void grade_at_the_deadline(void)
{
    hand_in(ADA, answer("spring.c"), true);
    hand_in(BO, wrong_spring(), true);
    hand_in(CY, stiff_spring(), false);
    write_file(in_term("adjustments3.csv"), "id,task,set,add,extra_days,comment\n105,,,,3,Was ill\n");
    const Run run =
        GRADE("--roster", download_worksheet("first.csv"), "--adjustments", in_term("adjustments3.csv"));
    ASSERT_STATUS(run, 0);
    assert_marks(ADA, "20", "20");
    assert_marks(BO, "15", "15");
    assert_marks(CY, "15", "15");
    ASSERT_HAS(run.output, "Line 2 waits for a submission from Eve Example");
    ASSERT_HAS(run.output, "count as 0 so far: 2.");
    ASSERT_LACKS(run.output, "have moved");
    ASSERT_HAS(result("index.html"), "href=\"101/reports/3.5/my%20results.pdf\"");
    ck_assert_str_eq(result("101/reports/3.5/my results.pdf"), "%PDF Ada Test");
    ASSERT_HAS(result("101/feedback.html"), "Game Physics, Summer 2027");
    upload("40.00", "30.00", "30.00", "", "");
}

/* The next sheet starts while Eve still has her extension. */
static void hand_out_the_next_sheet(void)
{
    ASSERT_STATUS(TEACHER("handout", "4", in_term("lab4"), "--hold-back", "3"), 0);
    ck_assert(file_exists(in_term("lab4/solutions/sheet1/force.c")) &&
              !file_exists(in_term("lab4/solutions/sheet3/spring.c")));
}

/* Bo's appeal goes into the adjustments, but a colleague settles Cy's in Moodle. */
static void mark_reports_and_hear_appeals(void)
{
    decide("101,3.5,4.5,,,A clear plot\nBo@example.org,3.5,3,,,\n102,3.1,,2,,\"Appeal upheld, in part\"\n");
    moodle[CY].grade = "33.00";
    const Run run = GRADE("--roster", download_worksheet("second.csv"));
    ASSERT_STATUS(run, 0);
    assert_marks(ADA, "20", "24.5");
    assert_marks(BO, "15", "20");
    assert_everywhere(ADA, "3.5: marked with 4.5 of 5 points. A clear plot");
    assert_everywhere(BO, "3.1: 2 points added; the automatic mark is 0. Appeal upheld, in part");
    ASSERT_HAS(run.output,
               "Bo Sample (102): from 15 to 20 (3.1 from 0 to 2, 3.5 from 0 to 3). The adjustments now say");
    ASSERT_HAS(run.output, "Cy Mock (103) has 33.00, where Hooke would give 30.");
    ASSERT_HAS(result("index.html"), "Cy Mock (103) has 33.00");
    upload("49.00", "40.00", "33.00", "", "");
}

static void grade_late_work(void)
{
    hand_in(DEE, answer("spring.c"), false);
    hand_in(EVE, answer("spring.c"), false);
    moodle[DEE].status = moodle[EVE].status = "Submitted for grading - 2 days 3 hours late";
    const Run run = GRADE("--roster", download_worksheet("third.csv"));
    ASSERT_STATUS(run, 0);
    assert_marks(DEE, "20", "12.5");
    assert_marks(EVE, "20", "20");
    assert_everywhere(DEE, "Handed in 2 days 3 hours late. That costs 7.5 points (10% per day).");
    assert_everywhere(EVE, "late, within the extension. Nothing is deducted.");
    assert_everywhere(EVE, "the deadline is extended by 3 days. Was ill");
    ASSERT_HAS(run.output, "Dee Dummy (104): from no mark to 12.5.");
    ASSERT_LACKS(run.output, "Bo Sample (102): from");
    upload("49.00", "40.00", "33.00", "25.00", "40.00");
}

/* The solution's spring turns out to have been half as stiff as it should. Those who followed it keep their
 * points, except for Eve, whom the instructor overlooks at first. */
static void correct_an_erratum(void)
{
    write_file(in_course("worksheets/sheet3/errata.md"), "In task 3.1, the spring is twice as stiff.\n");
    write_file(in_course("solutions/sheet3/spring.c"), stiff_spring());
    write_file(in_course("solutions/mistakes/sheet3/spring.txt"), "format = 1\n");
    decide("101,3.1,5,,,Erratum\n104,3.1,5,,,Erratum\n");
    const Run run = GRADE("--roster", download_worksheet("fourth.csv"));
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.output, "Cy Mock (103): from 15 to 20 (3.1 from 0 to 5). The solutions have changed.\n");
    ASSERT_HAS(run.output,
               "Eve Example (105): from 20 to 15 (3.1 from 5 to 0). The solutions have changed.\n");
    ASSERT_LACKS(run.output, "Ada Test (101): from");
    assert_marks(ADA, "15", "24.5");
    assert_marks(BO, "15", "20");
    assert_marks(DEE, "15", "12.5");

    decide("Eve Example,3.1,5,,,Erratum\n");
    ASSERT_HAS(GRADE("--jobs", "2").output, "Eve Example (105): from 15 to 20");
    assert_everywhere(BO, "Appeal upheld, in part");
    upload("49.00", "40.00", "33.00", "25.00", "40.00");
    ASSERT_HAS(result("changes.csv"), ",102,Bo Sample,15,20,");
    ASSERT_HAS(result("changes.csv"), ",105,Eve Example,20,15,3.1 from 5 to 0,The solutions have changed.\n");
}

/* For another assignment, Moodle gives the same people other numbers. */
static void add_up(void)
{
    moodle[ADA] = (Participant){"Ada Married", "202", "Submitted for grading", ""};
    moodle[BO].id = "101";
    for (size_t i = BO; i < CLASS_SIZE; i++)
        moodle[i] = (Participant){moodle[i].name, moodle[i].id, "Submitted for grading", ""};
    write_file(in_term("download1/Ada Married_202_assignsubmission_file/force.c"),
               force_file("", RIGHT_FORCE));
    write_file(in_term("download1/Bo Sample_101_assignsubmission_file/force.c"), force_file("", ""));
    ASSERT_STATUS(RUN_IN(tiny_course().text, hooke_program(), "grade", "1", in_term("download1"), "--out",
                         in_term("marks1"), "--no-pictures", "--roster", download_worksheet("sheet1.csv")),
                  0);
    const Run run = TEACHER("totals", in_term("marks3"), in_term("marks1"));
    ASSERT_STATUS(run, 0);
    const char *const rows[] = {
        "id,name,email,sheet 1,sheet 3,total,max,notes\n",
        "\n,Ada Married,Ad@example.org,5,24.5,29.5,30,",
        "\n,Bo Sample,Bo@example.org,0,20,20,30,",
        "\n,Cy Mock,Cy@example.org,,16.5,16.5,30,Sheet 3 has a grade that was entered",
        "\n,Dee Dummy,De@example.org,,12.5,12.5,30,",
        "\n,Eve Example,Ev@example.org,,20,20,30,"};
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        ASSERT_HAS(run.output, rows[i]);
    ASSERT_LACKS(run.output, "Ada Test");
}

START_TEST(no_decision_is_lost_in_a_whole_term)
{
    course = scratch_folder();
    term = scratch_folder();
    hand_out();
    grade_at_the_deadline();
    hand_out_the_next_sheet();
    mark_reports_and_hear_appeals();
    grade_late_work();
    correct_an_erratum();
    add_up();
}
END_TEST

Suite *term_suite(void)
{
    TCase *tests = tcase_create("term");
    tcase_add_test(tests, no_decision_is_lost_in_a_whole_term);
    Suite *suite = suite_create("term");
    suite_add_tcase(suite, tests);
    return suite;
}
