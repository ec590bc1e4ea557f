/* Matching students to the rows of the roster. A mark in the wrong row is worse than an empty row. So a
 * download from the same LMS as the roster is matched only by its ids, and any other download is matched
 * only where exactly one row fits. */
#include "grading/roster/roster.h"

#include "grading/download/lms_names.h"

#include <strings.h>

typedef bool MatchRule(const Roster *roster, const RosterPerson *person, const Student *student);

static bool has_cell(const RosterPerson *person, size_t column, const char *value)
{
    return value != NULL && value[0] != '\0' && strcasecmp(cell_value(person->row, column), value) == 0;
}

/* When students work in teams, the number in a Moodle download is the id of the group. Only older versions
 * of Moodle give the participant's id, and they call the folder "Group-Full Name". */
static bool id_may_be_group_id(const Roster *roster, const RosterPerson *person, const Student *student)
{
    if (student->lms != LMS_MOODLE || roster->columns.group == NO_COLUMN)
        return false;
    const Path folder = moodle_spelling(student->name);
    const Path group = moodle_spelling(cell_value(person->row, roster->columns.group));
    const Path name = moodle_spelling(cell_value(person->row, roster->columns.name));
    return !string_starts_with(folder.text, path_of("%s-", group.text).text) &&
           !(name.text[0] != '\0' && string_ends_with(folder.text, name.text));
}

static bool fits_lms_id(const Roster *roster, const RosterPerson *person, const Student *student)
{
    const bool comparable = student->lms == roster->columns.lms || student->lms == LMS_NONE;
    return comparable && string_is(person->id, student->id) && !id_may_be_group_id(roster, person, student);
}

static bool fits_other_id(const Roster *roster, const RosterPerson *person, const Student *student)
{
    const bool comparable = student->lms == LMS_GRADESCOPE || student->lms == LMS_NONE;
    for (size_t i = 0; comparable && i < MAX_OTHER_IDS; i++)
        if (has_cell(person, roster->columns.other_ids[i], student->id) ||
            has_cell(person, roster->columns.other_ids[i], student->email))
            return true;
    return false;
}

/* Both kinds of id are tried together, because a folder's number may be one person's id in the LMS and
 * another person's student number. In that case it must match neither. */
static bool fits_any_id(const Roster *roster, const RosterPerson *person, const Student *student)
{
    return fits_lms_id(roster, person, student) || fits_other_id(roster, person, student);
}

/* Canvas writes names as "Lovelace, Ada", so that order is tried too. */
static bool fits_name(const Roster *roster, const RosterPerson *person, const Student *student)
{
    if (student->lms == roster->columns.lms)
        return false;
    const char *name = cell_value(person->row, roster->columns.name);
    const char *comma = strstr(name, ", ");
    Text first_name_first = {0};
    if (comma != NULL)
        text_printf(&first_name_first, "%s %.*s", comma + 2, (int)(comma - name), name);
    const bool fits = has_cell(person, roster->columns.name, student->name) ||
                      (comma != NULL && strcasecmp(text_string(&first_name_first), student->name) == 0);
    text_free(&first_name_first);
    return fits;
}

static bool fits_group(const Roster *roster, const RosterPerson *person, const Student *student)
{
    const char *group = cell_value(person->row, roster->columns.group);
    return group[0] != '\0' &&
           strcasecmp(moodle_spelling(group).text, moodle_spelling(student->name).text) == 0;
}

static bool fits_another(const Roster *roster, const RosterPerson *person, const Students *students,
                         const Student *student, MatchRule *fits)
{
    FOR_EACH (const Student, other, &students->all)
        if (other != student && fits(roster, person, other))
            return true;
    return false;
}

static void match_team(Roster *roster, const Students *students, const Student *student)
{
    FOR_EACH (RosterPerson, person, &roster->people)
        if (fits_group(roster, person, student) &&
            !fits_another(roster, person, students, student, fits_group))
            person->student = student;
}

/* Matches the student to a row only if the rule fits exactly one row, and fits that row to no other
 * student. */
static void match_one(Roster *roster, const Students *students, Student *student, MatchRule *fits)
{
    RosterPerson *found = NULL;
    FOR_EACH (RosterPerson, person, &roster->people) {
        if (!fits(roster, person, student))
            continue;
        if (found != NULL)
            return;
        found = person;
    }
    if (found == NULL || found->student != NULL || fits_another(roster, found, students, student, fits))
        return;
    found->student = student;
    const char *name = cell_value(found->row, roster->columns.name);
    if (name[0] != '\0' && (student->lms == LMS_CANVAS || student->lms == LMS_NONE)) {
        free(student->name);
        student->name = decode_name(name, WINDOWS_TEXT);
    }
}

void roster_match(Roster *roster, Students *students)
{
    FOR_EACH (const Student, student, &students->all)
        match_team(roster, students, student);
    MatchRule *const most_reliable_first[] = {fits_any_id, fits_name};
    for (size_t i = 0; i < COUNT_OF(most_reliable_first); i++)
        FOR_EACH (Student, student, &students->all)
            if (!roster_has_student(roster, student))
                match_one(roster, students, student, most_reliable_first[i]);
}

bool roster_has_student(const Roster *roster, const Student *student)
{
    FOR_EACH (const RosterPerson, person, &roster->people)
        if (person->student == student)
            return true;
    return false;
}
