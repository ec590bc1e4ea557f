/* A roster may show any grade that Hooke has given since the last one that it was seen to show, because we
 * cannot know which of them were uploaded. Any other grade is a person's.
 *
 * A roster that has been given before tells us nothing new. So an old download cannot undo a later decision.
 */
#include "grading/history/entered_grades.h"

#include "base/random.h"
#include "grading/results/json_files.h"
#include "grading/term/spreadsheet.h"
#include "platform/files.h"

#include <inttypes.h>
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
        json_object_set_new(rows, key.text, json_pack("{s:[]}", "given"));
    return json_object_get(rows, key.text);
}

static bool is_grade(const char *cell, double grade)
{
    double number = 0;
    return cell_to_number(cell, &number) && fabs(number - grade) < 0.005;
}

/* If Hooke has given this grade, the upload has arrived, and the grades before it can be forgotten. */
static bool confirm_upload(json_t *given, const char *cell)
{
    for (size_t i = 0; i < json_array_size(given); i++)
        if (is_grade(cell, json_number_value(json_array_get(given, i)))) {
            while (i-- > 0)
                json_array_remove(given, 0);
            return true;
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

static void read_row(json_t *record, const json_t *history, const Roster *roster, RosterPerson *person,
                     bool is_news)
{
    const char *cell = cell_value(person->row, roster->columns.grade);
    json_t *given = json_object_get(record, "given");
    add_grade_from_grades_csv(given, history, person);
    if (is_news && (cell[0] == '\0' || string_is(cell, "-") || confirm_upload(given, cell)))
        json_object_del(record, "by_hand");
    else if (is_news)
        json_object_set_new(record, "by_hand", json_printable(cell));
    copy_printable(person->grade_by_hand, sizeof person->grade_by_hand, json_text(record, "by_hand"));
    if (person->grade_by_hand[0] != '\0' && !string_is(cell, person->grade_by_hand) &&
        strpbrk(person->grade_by_hand, "\"\n") == NULL)
        cell_change(person->row, roster->columns.grade, person->grade_by_hand);
}

/* Returns whether the roster is new. */
static bool note_roster(EnteredGrades *entered, const Roster *roster)
{
    json_t *rosters = json_object_get(entered->stored, "rosters");
    json_t *hash = json_string(path_of("%" PRIx64, hash_string(roster->hash, assignment_of(roster))).text);
    size_t i = 0;
    while (i < json_array_size(rosters) && !json_equal(json_array_get(rosters, i), hash))
        i++;
    const bool is_new = i == json_array_size(rosters);
    entered->roster_is_outdated = i + 1 < json_array_size(rosters);
    if (is_new)
        json_array_append(rosters, hash);
    json_decref(hash);
    return is_new;
}

bool entered_grades_read(EnteredGrades *entered, const char *out, const json_t *history, Roster *roster,
                         Students *students, Problem *problem)
{
    const Path path = entered_path(out);
    *entered =
        (EnteredGrades){.stored = file_exists(path.text) ? json_read_versioned(path.text, problem)
                                                         : json_pack("{s:{}, s:[]}", "rows", "rosters")};
    if (entered->stored == NULL)
        return FAIL(problem,
                    "%s Restore it, or delete it. Every grade in the roster then counts as entered by hand.",
                    problem->message);
    const bool is_new = note_roster(entered, roster);
    FOR_EACH (RosterPerson, person, &roster->people) {
        read_row(record_of(entered, roster, person), history, roster, person, is_new);
        if (person->student == NULL || person->grade_by_hand[0] == '\0' || roster_row_is_in_group(person))
            continue;
        Circumstances *circumstances =
            &students->all.items[person->student - students->all.items].circumstances;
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
