/* Whose row is whose. A mark in the wrong row is worse than a row left empty, so a download from
 * the roster's own system is matched by its ids alone, and any other only where just one row fits. */
#include "grading/roster/roster.h"

#include "grading/submissions/names.h"

#include <strings.h>

typedef bool Fits(const Roster *roster, const Listed *person, const Student *student);

static bool has_cell(const Listed *person, size_t column, const char *value)
{
    return value != NULL && value[0] != '\0' && strcasecmp(cell_value(person->row, column), value) == 0;
}

/* With teams, the number in Moodle's download is the group's. Only older versions give a participant's, in
 * a folder called "Group-Full Name". */
static bool may_be_a_team_s_number(const Roster *roster, const Listed *person, const Student *student)
{
    if (student->system != SYSTEM_MOODLE || roster->columns.group == NO_COLUMN)
        return false;
    const Path folder = moodle_spelling(student->name);
    const Path group = moodle_spelling(cell_value(person->row, roster->columns.group));
    const Path name = moodle_spelling(cell_value(person->row, roster->columns.name));
    return !string_starts_with(folder.text, path_of("%s-", group.text).text) &&
           !(name.text[0] != '\0' && string_ends_with(folder.text, name.text));
}

static bool fits_own_id(const Roster *roster, const Listed *person, const Student *student)
{
    const bool comparable = student->system == roster->columns.system || student->system == SYSTEM_NONE;
    return comparable && string_is(person->id, student->id) &&
           !may_be_a_team_s_number(roster, person, student);
}

static bool fits_other_id(const Roster *roster, const Listed *person, const Student *student)
{
    const bool comparable = student->system == SYSTEM_GRADESCOPE || student->system == SYSTEM_NONE;
    for (size_t i = 0; comparable && i < MAX_OTHER_IDS; i++)
        if (has_cell(person, roster->columns.other_ids[i], student->id) ||
            has_cell(person, roster->columns.other_ids[i], student->email))
            return true;
    return false;
}

/* A folder's number may be one person's id in the system and another's at the university. */
static bool fits_any_id(const Roster *roster, const Listed *person, const Student *student)
{
    return fits_own_id(roster, person, student) || fits_other_id(roster, person, student);
}

/* Canvas writes "Lovelace, Ada". */
static bool fits_name(const Roster *roster, const Listed *person, const Student *student)
{
    if (student->system == roster->columns.system)
        return false;
    const char *name = cell_value(person->row, roster->columns.name);
    const char *comma = strstr(name, ", ");
    Text turned = {0};
    if (comma != NULL)
        text_printf(&turned, "%s %.*s", comma + 2, (int)(comma - name), name);
    const bool fits = has_cell(person, roster->columns.name, student->name) ||
                      (comma != NULL && strcasecmp(text_string(&turned), student->name) == 0);
    text_free(&turned);
    return fits;
}

static bool fits_group(const Roster *roster, const Listed *person, const Student *student)
{
    const char *group = cell_value(person->row, roster->columns.group);
    return group[0] != '\0' &&
           strcasecmp(moodle_spelling(group).text, moodle_spelling(student->name).text) == 0;
}

static bool fits_another(const Roster *roster, const Listed *person, const Students *students,
                         const Student *student, Fits *fits)
{
    FOR_EACH (const Student, other, &students->all)
        if (other != student && fits(roster, person, other))
            return true;
    return false;
}

static void match_team(Roster *roster, const Students *students, const Student *student)
{
    FOR_EACH (Listed, person, &roster->people)
        if (fits_group(roster, person, student) &&
            !fits_another(roster, person, students, student, fits_group))
            person->student = student;
}

static void match_one(Roster *roster, const Students *students, Student *student, Fits *fits)
{
    Listed *found = NULL;
    FOR_EACH (Listed, person, &roster->people) {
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
    if (name[0] != '\0' && (student->system == SYSTEM_CANVAS || student->system == SYSTEM_NONE)) {
        free(student->name);
        student->name = decode_name(name, WINDOWS_TEXT);
    }
}

void roster_match(Roster *roster, Students *students)
{
    FOR_EACH (const Student, student, &students->all)
        match_team(roster, students, student);
    Fits *const surest_first[] = {fits_any_id, fits_name};
    for (size_t i = 0; i < COUNT_OF(surest_first); i++)
        FOR_EACH (Student, student, &students->all)
            if (!roster_lists(roster, student))
                match_one(roster, students, student, surest_first[i]);
}

bool roster_lists(const Roster *roster, const Student *student)
{
    FOR_EACH (const Listed, person, &roster->people)
        if (person->student == student)
            return true;
    return false;
}
