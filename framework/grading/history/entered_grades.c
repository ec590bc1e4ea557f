/* A roster may show any grade that Hooke has given since the last one that it was seen to show, because we
 * cannot know which of them were uploaded. Any other grade is a person's.
 *
 * A roster that has been given before is probably an old download, so it cannot take a person's grade away.
 */
#include "grading/history/entered_grades.h"

#include "base/random.h"
#include "grading/report/unmatched.h"
#include "grading/results/json_files.h"
#include "grading/term/spreadsheet.h"
#include "platform/files.h"

#include <math.h>

static Path entered_path(const char *out)
{
    return path_of("%s/entered.json", out);
}

/* One Canvas gradebook has many assignments, each with its id at the end of its title. */
static const char *assignment_of(const Roster *roster)
{
    const char *title = cell_value(&roster->table.rows.items[roster->columns.header], roster->columns.grade);
    return roster->columns.lms == LMS_CANVAS ? strrchr(title, '(') : "";
}

static json_t *record_of(const EnteredGrades *entered, const Roster *roster, const RosterPerson *person)
{
    json_t *rows = json_object_get(entered->stored, "rows");
    const Path key = path_of("%.200s%.200s", person->id, assignment_of(roster));
    if (json_object_get(rows, key.text) == NULL)
        json_object_set_new(rows, key.text, json_pack("{s:[], s:[]}", "given", "retired"));
    return json_object_get(rows, key.text);
}

static bool is_grade(const char *cell, double grade)
{
    double number = 0;
    return cell_to_number(cell, &number) && fabs(number - grade) < 0.005;
}

/* Returns the size of the array if the cell has none of its grades. */
static size_t find_grade(const json_t *grades, const char *cell)
{
    size_t i = 0;
    while (i < json_array_size(grades) && !is_grade(cell, json_number_value(json_array_get(grades, i))))
        i++;
    return i;
}

/* If a new roster shows a grade that Hooke has given, that upload has arrived, and the grades before it are
 * retired. */
static bool is_by_hand(json_t *record, const char *cell, bool is_news)
{
    json_t *given = json_object_get(record, "given");
    json_t *retired = json_object_get(record, "retired");
    const size_t index = find_grade(given, cell);
    if (index == json_array_size(given))
        return cell[0] != '\0' && !string_is(cell, "-") &&
               (is_news || find_grade(retired, cell) == json_array_size(retired));
    for (size_t i = 0; is_news && i < index; i++) {
        json_array_append(retired, json_array_get(given, 0));
        json_array_remove(given, 0);
    }
    return false;
}

/* Hooke 1.0 kept no such file, but what it entered follows from its marks. */
static void add_grade_from_grades_csv(json_t *given, const json_t *history, const RosterPerson *person)
{
    const json_t *entry = json_object_get(json_object_get(history, "students"),
                                          person->student != NULL ? person->student->id : person->id);
    if (json_array_size(given) == 0 && json_object_get(entry, "from_grades_csv") != NULL)
        json_array_append_new(
            given, json_real(roster_grade(person, json_number(entry, "total") / json_number(entry, "max"))));
}

static void read_row(json_t *record, const Roster *roster, RosterPerson *person, bool is_news,
                     Strings *warnings)
{
    const char *cell = cell_value(person->row, roster->columns.grade);
    const char *earlier = json_text(record, "by_hand");
    if (is_by_hand(record, cell, is_news) && (is_news || earlier[0] == '\0' || string_is(earlier, cell))) {
        json_object_set_new(record, "by_hand", json_printable(cell));
    } else if (earlier[0] != '\0') {
        strings_printf(warnings,
                       is_news
                           ? "%s had the grade %s by hand, which this roster does not show, so it no longer "
                             "counts. If the roster is an old one, download it afresh and grade again."
                           : "%s keeps the grade %s by hand from a later roster. If that grade was taken "
                             "back, grade again with --roster-is-current.",
                       person_in_words(person->shown_name, person->id).text, earlier);
        if (is_news)
            json_object_del(record, "by_hand");
    }
    copy_printable(person->grade_by_hand, sizeof person->grade_by_hand, json_text(record, "by_hand"));
    if (person->grade_by_hand[0] != '\0' && !string_is(cell, person->grade_by_hand) &&
        strpbrk(person->grade_by_hand, "\"\n") == NULL)
        cell_change(person->row, roster->columns.grade, person->grade_by_hand);
}

/* Returns whether the roster is news. One that is said to be current goes to the end of the list. */
static bool note_roster(EnteredGrades *entered, const Roster *roster, bool is_current)
{
    json_t *rosters = json_object_get(entered->stored, "rosters");
    json_t *hash = json_hash(hash_string(roster->hash, assignment_of(roster)));
    size_t seen = json_array_size(rosters);
    for (size_t i = 0; i < json_array_size(rosters); i++)
        seen = json_equal(json_array_get(rosters, i), hash) ? i : seen;
    const bool is_news = is_current || seen == json_array_size(rosters);
    entered->roster_is_outdated = !is_news && seen + 1 < json_array_size(rosters);
    if (is_news)
        json_array_append(rosters, hash);
    json_decref(hash);
    return is_news;
}

bool entered_grades_read(EnteredGrades *entered, const GradeRequest *request, const json_t *history,
                         Roster *roster, Students *students, Problem *problem)
{
    const Path path = entered_path(request->out);
    *entered =
        (EnteredGrades){.stored = file_exists(path.text) ? json_read_versioned(path.text, problem)
                                                         : json_pack("{s:{}, s:[]}", "rows", "rosters")};
    if (entered->stored == NULL)
        return FAIL(problem,
                    "%s Restore it, or delete it. Every grade in the roster then counts as entered by hand.",
                    problem->message);
    const bool is_news = note_roster(entered, roster, request->roster_is_current);
    FOR_EACH (RosterPerson, person, &roster->people) {
        json_t *record = record_of(entered, roster, person);
        add_grade_from_grades_csv(json_object_get(record, "given"), history, person);
        read_row(record, roster, person, is_news, &students->warnings);
        if (person->student == NULL || person->grade_by_hand[0] == '\0' || roster_row_is_in_group(person))
            continue;
        Circumstances *circumstances = &person->student->circumstances;
        memcpy(circumstances->grade_by_hand, person->grade_by_hand, sizeof circumstances->grade_by_hand);
        circumstances->roster_maximum = person->maximum;
    }
    return true;
}

void enter_grade(EnteredGrades *entered, const Roster *roster, RosterPerson *person, double grade)
{
    json_t *record = record_of(entered, roster, person);
    json_t *given = json_object_get(record, "given");
    /* Once the adjustments give the same grade, the decision is theirs to keep or to change. */
    if (is_grade(person->grade_by_hand, grade) && person->student->circumstances.adjustments.count > 0) {
        person->grade_by_hand[0] = '\0';
        json_object_del(record, "by_hand");
        json_array_clear(given);
    }
    if (person->grade_by_hand[0] != '\0')
        return;
    roster_enter(roster, person, grade);
    const json_t *last = json_array_get(given, json_array_size(given) - 1);
    if (last == NULL || json_number_value(last) != grade)
        json_array_append_new(given, json_real(grade));
}

bool entered_grades_write(const EnteredGrades *entered, const char *out, Problem *problem)
{
    return json_write_versioned(entered_path(out).text, json_incref(entered->stored), problem);
}

void entered_grades_free(EnteredGrades *entered)
{
    json_decref(entered->stored);
}
