/* Rosters come back with the grades in them, and otherwise as they were. Only a Canvas gradebook loses
 * columns. */
#include "classroom.h"

#include "grading/roster/roster.h"

typedef struct Graded {
    const char *id, *name;
    Lms lms;
    double share;
} Graded;

static const Graded moodle_class[] = {
    {"12", "Zoë", LMS_MOODLE, 0.625}, {"99", "Not Listed", LMS_MOODLE, 1}, {.id = NULL}};
static const Graded canvas_class[] = {{"12", "zoe", LMS_CANVAS, 0.625}, {.id = NULL}};

/* Adds the filled roster to `result`, or the reason why it is refused. */
static bool fill_bytes(const Text *bytes, const Graded graded[], const char *column, Text *result)
{
    static Path path;
    if (path.text[0] == '\0')
        path = path_of("%s/roster.csv", scratch_folder().text);
    Problem problem;
    Roster roster = {0};
    const bool read =
        file_write_text(path.text, bytes, &problem) && roster_read(&roster, path.text, column, 3, &problem);
    Students students = {0};
    for (const Graded *one = graded; read && one->id != NULL; one++)
        LIST_ADD(&students.all,
                 (Student){.id = string_copy(one->id), .name = string_copy(one->name), .lms = one->lms});
    roster_match(&roster, &students);
    for (size_t i = 0; i < students.all.count && graded[i].id != NULL; i++)
        FOR_EACH (const RosterPerson, person, &roster.people)
            if (person->student == &students.all.items[i])
                roster_enter(&roster, person, roster_grade(person, graded[i].share));
    if (!read || !roster_write(&roster, path.text, &problem) || !file_read(path.text, result, &problem))
        text_add(result, problem.message);
    students_free(&students);
    roster_free(&roster);
    return read;
}

static const char *fill(const char *text, const Graded graded[], const char *column)
{
    Text bytes = {0};
    Text result = {0};
    text_add(&bytes, text);
    fill_bytes(&bytes, graded, column, &result);
    const char *kept = formatted("%s", text_string(&result));
    text_free(&bytes);
    text_free(&result);
    return kept;
}

#define MOODLE_HEADER \
    "Identifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\",\"Feedback comments\""
#define GERMAN_HEADER "ID;\"Vollständiger Name\";Status;Bewertung;Bestwertung;\"Feedback als Kommentar\""
#define CANVAS_HEADER "Student,ID,SIS User ID,SIS Login ID,Section,"

/* Each roster is `before` + `old` + `after`, and must come back as `before` + `new` + `after`. */
static const struct {
    const Graded *graded;
    const char *before, *old, *new, *after;
} rosters[] = {
    {moodle_class, MOODLE_HEADER "\n\"Participant 12\",\"Zoë\",z@example.org,\"a, \"\"b\"\"\",", "", "62.50",
     ",100.00,\"two\nlines\"\n\"Participant 13\",Bo,b@example.org,,7.00,100.00,\n"},
    {moodle_class, "\xEF\xBB\xBF" MOODLE_HEADER "\r\nParticipant 12,Zoë,,,", "\"1.00\"", "\"12.50\"", ",20,"},
    {moodle_class, "Physics, sheet 3\n\n" MOODLE_HEADER "\n,,,,,,\n\nParticipant 12,Zoë,,,", " ", "6.25",
     ",10.00,\n\nTotal: 1\n"},
    {moodle_class, GERMAN_HEADER "\r\nTeilnehmer/in12;Zoë;;", "", "6,25", ";10,00;\r\n"},
    {moodle_class, GERMAN_HEADER "\rTeilnehmer/in12;Zoë;;", "", "6,25", ";10;\r"},
    {moodle_class, "ID,Vollst\xE4ndiger Name,Bewertung,Bestwertung\nTeilnehmer/in12,Zo\xEB \x8A,", "",
     "\"6,25\"", ",\"10,00\"\n"},
    {moodle_class, "identifier\tGRADE \tmaximum_grade\nParticipant 12\t", "", "625.00", "\t1,000.00\n"},
    {moodle_class,
     "Physique 1;;;;;\n;;;;;\nIdentifiant;Nom;Note;Maximum;Modifiable;Date\n\nParticipant12;Zoë;", "3,00",
     "6,25", ";10,00;Oui;-\n"},
    {moodle_class, "المعرف,الاسم,الدرجة,أقصى درجة,تغيير,تعديل\nالمشارك12,Zoë,", "", "6.25", ",10٫00,نعم,-\n"},
    {moodle_class, "Identifier,Full name,Grade,Status,Grade,Maximum grade\nParticipant 12,Zoë,11,,", "",
     "6.25", ",10\n"},
    /* An empty telephone number and a department's number look like a grade and its maximum. */
    {moodle_class, "ID,氏名,電話,部署,状態,評点,最大評点,変更,日時\n参加者12,Zoë,,40,-,", "10.00", "6.25",
     ",10.00,Yes,-\n"},
    {canvas_class,
     CANVAS_HEADER "Lab (7)\n,,,,,Manual Posting\n    Points Possible,,,,,8.00\n\"Zoë, Z\",12,s1,zoe,A,", "",
     "5.00", "\n\"Student, Test\",13,,x,A,\n"},
    {canvas_class, "\xEF\xBB\xBFStudent;ID;Sheet 3 (7)\nPoints Possible;;8,00\nZoë, Z;12;", "2,00", "5,00",
     "\n"},

    {canvas_class, "Student,ID,Lab (7)\nMögliche Punkte,,8\nZoë,12.0,", "", "5.00", "\n"},
};

START_TEST(only_the_grade_changes)
{
    for (size_t i = 0; i < COUNT_OF(rosters); i++)
        ck_assert_str_eq(fill(formatted("%s%s%s", rosters[i].before, rosters[i].old, rosters[i].after),
                              rosters[i].graded, NULL),
                         formatted("%s%s%s", rosters[i].before, rosters[i].new, rosters[i].after));
}
END_TEST

START_TEST(a_gradebook_keeps_no_column_that_could_undo_other_grades)
{
    ck_assert_str_eq(
        fill(
            "Export;of;the;class\r\nNo;Student;ID;Root Account;Section;Notes;Sheet 2 (6);Sheet 3 (7);"
            "Sheet 30 (8);Current Score;Override Score\r\n;Points Possible;;;;;5,00;8,00;9,00;(read only)\r\n"
            "1;\"Zoë, Z\";12;x; A ;\"a;\nb\";1,00;2,00;3,00;50;\r\n2;Bo;13;x;A;;;4,00;;50;70",
            canvas_class, NULL),
        "Export;of;the;class\r\nStudent;ID;Root Account;Section;Sheet 3 (7)\r\nPoints Possible;;;;8,00\r\n"
        "\"Zoë, Z\";12;x; A ;5,00\r\nBo;13;x;A;4,00");
}
END_TEST

static Text as_utf16(const char *latin1)
{
    Text wide = {0};
    text_add(&wide, "\xFF\xFE");
    for (; *latin1 != '\0'; latin1++)
        text_add_bytes(&wide, (const char[]){*latin1, 0}, 2);
    return wide;
}

START_TEST(utf16_stays_utf16)
{
    Text given = as_utf16("ID\tBewertung\tBestwertung\tName\r\nTeilnehmer/in12\t\t10,00\tZo\xEB\r\n");
    Text expected = as_utf16("ID\tBewertung\tBestwertung\tName\r\nTeilnehmer/in12\t6,25\t10,00\tZo\xEB\r\n");
    Text result = {0};
    ck_assert(fill_bytes(&given, moodle_class, NULL, &result));
    ck_assert_uint_eq(result.length, expected.length);
    ck_assert_mem_eq(result.chars, expected.chars, expected.length);
    text_free(&given);
    text_free(&expected);
    text_free(&result);
}
END_TEST

START_TEST(the_column_can_be_named)
{
    const char *two = "Student,ID,Springs (6),Ropes (7)\nPoints Possible,,8,16\nZoë,12,,\n";
    ASSERT_HAS(fill(two, canvas_class, NULL), "--roster-column: \"Springs (6)\", \"Ropes (7)\"");
    ASSERT_HAS(fill(two, canvas_class, "Chains"), "--roster-column");
    ASSERT_HAS(fill(two, canvas_class, "springs"),
               "Student,ID,Springs (6)\nPoints Possible,,8\nZoë,12,5.00\n");
    ASSERT_HAS(fill(two, canvas_class, "Ropes (7)"), "Ropes (7)\nPoints Possible,,16\nZoë,12,10.00\n");
    ASSERT_HAS(fill(two, canvas_class, "7"), "Ropes (7)\nPoints Possible,,16\nZoë,12,10.00\n");
    const char *french = "Identifiant;Nom complet;Note;Note maximale\nParticipant 12;Zoë;;20,00\n";
    ASSERT_HAS(fill(french, moodle_class, NULL), "--roster-column");
    ASSERT_HAS(fill(french, moodle_class, "Note"), "Zoë;12,50;20,00");
    const char *complete =
        "Identifiant;Nom;Note;Note maximale;Modifiable;Date\nParticipant 12;Zoë;;20,00;Oui;-\n";
    ASSERT_HAS(fill(complete, moodle_class, "Note maximale"),
               "Moodle reads the grade from the column \"Note\"");
}
END_TEST

START_TEST(a_list_of_the_instructor_s_own_needs_the_maximum_after_the_grade)
{
    const Graded folders[] = {{"s12", "s12", LMS_NONE, 0.5}, {.id = NULL}};
    ASSERT_HAS(fill("Login,Name,Points,Out of\ns12,Zoë,,30\ns13,Bo,,30\n", folders, "Points"),
               "Zoë,15.00,30\ns13,Bo,,30\n");
    ASSERT_HAS(fill("Login,Name,Points,Room\ns12,Zoë,,30\ns13,Bo,,31\n", folders, "Points"),
               "the same number in every row");
}
END_TEST

START_TEST(another_sheet_s_column_is_filled_only_on_request)
{
    const char *earlier = "Student,ID,Sheet 2 (6)\nPoints Possible,,8\nZoë,12,7\n";
    ASSERT_HAS(fill(earlier, canvas_class, NULL), "--roster-column: \"Sheet 2 (6)\"");
    ASSERT_HAS(fill("Student,ID,Feuille 2 (6)\nPoints Possible,,8\nZoë,12,\n", canvas_class, NULL),
               "--roster-column");
    ASSERT_HAS(fill("Student,ID,Feuille 3 2027 (6)\nPoints Possible,,8\nZoë,12,\n", canvas_class, NULL),
               "Zoë,12,5.00\n");
    ASSERT_HAS(fill(earlier, canvas_class, "Sheet 2"), "Zoë,12,5.00\n");
    ASSERT_HAS(fill("Student,ID,Hooke (6)\nPoints Possible,,8\nZoë,12,\n", canvas_class, NULL),
               "Zoë,12,5.00\n");
}
END_TEST

START_TEST(a_number_that_two_people_have_matches_neither)
{
    const char *roster = "Student,ID,SIS User ID,Lab (7)\nPoints Possible,,,8\nAda,4711,5000,\nBo,12,4711,\n";
    ck_assert_str_eq(fill(roster, (const Graded[]){{"4711", "4711", LMS_NONE, 1}, {.id = NULL}}, NULL),
                     roster);
}
END_TEST

START_TEST(a_mistyped_student_number_fills_no_stranger_s_row)
{
    const char *roster = "Student,ID,SIS User ID,Lab (7)\nPoints Possible,,,8\nAda,1,5000,\nBo,2,5001,\n";
    ck_assert_str_eq(fill(roster, (const Graded[]){{"5001", "Ada", LMS_GRADESCOPE, 1}, {.id = NULL}}, NULL),
                     roster);
    ASSERT_HAS(fill(roster, (const Graded[]){{"5001", "Bo B.", LMS_GRADESCOPE, 1}, {.id = NULL}}, NULL),
               "5001,8.00\n");
}
END_TEST

START_TEST(bad_rosters_name_the_cause)
{
    const char *const cases[][2] = {
        {"", "no row is the header"},
        {"Identifiant,Nom,Note,Maximum\n", "only one row"},
        {"Nom,Identifiant,Maximum,Note\nZoë,Participant12,20,\n", "columns in Moodle's order"},
        {"PK\3\4", "workbook"},
        {MOODLE_HEADER "\n", "lists nobody"},
        {"Identifier,Grade,Scale\nParticipant 12,,good\n", "no column \"Maximum Grade\""},
        {MOODLE_HEADER "\n\nParticipant 12,Zoë, Z,,,,10,\n", "line 3 has 8 cells where the header has 7"},
        {MOODLE_HEADER "\nParticipant 12,Zoë,,,,ten,\n", "line 2 gives the maximum as \"ten\""},
        {MOODLE_HEADER "\nParticipant 12,Zoë,,,,1.000,\n", "two ways"},
        {MOODLE_HEADER "\nParticipant 12,\"Zo", "never closed"},
        {"Student,ID,Lab (7)\nZoë,12,\n", "Points Possible"},
        {"Student,ID,Section\nZoë,12,A\n", "no assignment's column"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ASSERT_HAS(fill(cases[i][0], moodle_class, NULL), cases[i][1]);
}
END_TEST

START_TEST(rows_are_matched_only_where_it_is_certain)
{
    const char *roster =
        "Identifier,Full name,Email address,Group,Grade,Maximum Grade\n"
        "Participant 1,Li Wei,li@example.org,,,10\nParticipant 2,Li Wei,wei@example.org,,,10\n"
        "Participant 3,Ada,,Owls,,10\nParticipant 4,Bo,,Owls,,10\n";
    const Graded strangers[] = {{"x", "Li Wei", LMS_NONE, 1},  {"9", "Ada", LMS_MOODLE, 1},
                                {"1", "other", LMS_CANVAS, 1}, {"y", "Bo", LMS_NONE, 1},
                                {"z", "Bo", LMS_NONE, 1},      {.id = NULL}};
    ck_assert_str_eq(fill(roster, strangers, NULL), roster);
    const Graded known[] = {
        {"1", "Owls", LMS_MOODLE, 0.5}, {"WEI@example.org", "", LMS_GRADESCOPE, 1}, {.id = NULL}};
    ASSERT_HAS(fill(roster, known, NULL),
               "li@example.org,,,10\nParticipant 2,Li Wei,wei@example.org,,10.00,10\n"
               "Participant 3,Ada,,Owls,5.00,10\nParticipant 4,Bo,,Owls,5.00,10\n");
}
END_TEST

START_TEST(a_team_s_number_is_never_taken_for_a_participant_s)
{
    const char *roster = "Identifier,Full name,Group,Grade,Maximum Grade\n"
                         "Participant 1,Ada,Team_A/B,,10\nParticipant 2,Bo O'Neil,Owls,,10\n";
    const Graded respelt[] = {{"2", "Team AB", LMS_MOODLE, 1}, {.id = NULL}};
    ASSERT_HAS(fill(roster, respelt, NULL), "Team_A/B,10.00,10\nParticipant 2,Bo O'Neil,Owls,,10\n");
    const Graded unknown[] = {{"1", "Renamed", LMS_MOODLE, 1},
                              {"7", "Owls", LMS_MOODLE, 1},
                              {"8", "owls", LMS_MOODLE, 0},
                              {.id = NULL}};
    ck_assert_str_eq(fill(roster, unknown, NULL), roster);
    const Graded by_member[] = {
        {"1", "Team AB-Participant", LMS_MOODLE, 1}, {"2", "Bo ONeil", LMS_MOODLE, 0.5}, {.id = NULL}};
    ASSERT_HAS(fill(roster, by_member, NULL), "Team_A/B,10.00,10\nParticipant 2,Bo O'Neil,Owls,5.00,10\n");
}
END_TEST

static bool is_same_text(const Text *text, const Text *other)
{
    return text->length == other->length && memcmp(text->chars, other->chars, text->length) == 0;
}

/* A roster that is accepted must come back byte for byte if nobody is graded, and must be accepted again
 * after it has been filled in. A gradebook may lose columns, but only the first time. */
START_TEST(fuzzed_rosters_are_refused_or_kept)
{
    int accepted = 0;
    for (int round = 0, rounds = fuzz_rounds(1500); round < rounds; round++) {
        const size_t pick = (size_t)round % COUNT_OF(rosters);
        Text texts[5] = {{0}};
        Text *given = &texts[0], *untouched = &texts[1], *filled = &texts[2], *again = &texts[3];
        text_printf(given, "%s%s%s", rosters[pick].before, rosters[pick].old, rosters[pick].after);
        mutate(given, (uint64_t)round);
        if (fill_bytes(given, (const Graded[]){{.id = NULL}}, NULL, untouched)) {
            accepted++;
            Text *twice = &texts[4];
            ck_assert_msg(is_same_text(untouched, given) ||
                              (rosters[pick].graded == canvas_class && untouched->length < given->length &&
                               fill_bytes(untouched, (const Graded[]){{.id = NULL}}, NULL, twice) &&
                               is_same_text(twice, untouched)),
                          "round %d", round);
            ck_assert_msg(fill_bytes(given, rosters[pick].graded, NULL, filled) &&
                              fill_bytes(filled, rosters[pick].graded, NULL, again),
                          "round %d", round);
        }
        for (size_t i = 0; i < COUNT_OF(texts); i++)
            text_free(&texts[i]);
    }
    ck_assert_int_gt(accepted, 100);
}
END_TEST

Suite *roster_suite(void)
{
    TCase *tests = tcase_create("roster");
    tcase_add_test(tests, only_the_grade_changes);
    tcase_add_test(tests, a_gradebook_keeps_no_column_that_could_undo_other_grades);
    tcase_add_test(tests, utf16_stays_utf16);
    tcase_add_test(tests, the_column_can_be_named);
    tcase_add_test(tests, a_list_of_the_instructor_s_own_needs_the_maximum_after_the_grade);
    tcase_add_test(tests, another_sheet_s_column_is_filled_only_on_request);
    tcase_add_test(tests, a_number_that_two_people_have_matches_neither);
    tcase_add_test(tests, a_mistyped_student_number_fills_no_stranger_s_row);
    tcase_add_test(tests, bad_rosters_name_the_cause);
    tcase_add_test(tests, rows_are_matched_only_where_it_is_certain);
    tcase_add_test(tests, a_team_s_number_is_never_taken_for_a_participant_s);
    tcase_add_test(tests, fuzzed_rosters_are_refused_or_kept);
    Suite *suite = suite_create("roster");
    suite_add_tcase(suite, tests);
    return suite;
}
