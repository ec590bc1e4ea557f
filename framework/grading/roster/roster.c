/* Reading the people and the maximum grade from a roster, and writing grades in the same style as its
 * other numbers. */
#include "grading/roster/roster.h"

#include "base/random.h"
#include "platform/files.h"

#include <ctype.h>
#include <math.h>
#include <strings.h>

static bool find_header(const Table *table, const char *column, Columns *columns)
{
    for (size_t i = 0; i < table->rows.count && i <= MAX_ROWS_ABOVE_HEADER; i++)
        if (is_canvas_header(table, i, columns) || is_moodle_header(table, i, column, columns))
            return true;
    return false;
}

static bool find_layout(Roster *roster, const Text *bytes, const char *column, Problem *problem)
{
    bool has_identifiers = false;
    if (is_workbook(bytes))
        return FAIL(problem, "it is a workbook or an archive. Give the CSV file as it was downloaded");
    for (const char *separator = CSV_SEPARATORS; *separator != '\0'; separator++) {
        table_free(&roster->table);
        const bool parsed = table_parse(&roster->table, bytes, *separator, problem);
        if (find_header(&roster->table, column, &roster->columns))
            return parsed || FAIL(problem, "%s. Download it again", problem->message);
        has_identifiers =
            has_identifiers || (roster->table.rows.count > 0 && has_moodle_identifiers(&roster->table, 0));
    }
    if (has_identifiers)
        return FAIL(
            problem,
            "it looks like a Moodle grading worksheet, but no column of grades has the maximum points "
            "beside it. If the assignment is graded on a scale, set its grade type to points and download "
            "the worksheet again. If columns were deleted, name the grade's column with --roster-column");
    if (roster->table.rows.count < 2)
        return FAIL(problem,
                    "no row is the header of a list of people, because the file has %s. Download it again, "
                    "with no filter set",
                    roster->table.rows.count == 0 ? "no rows" : "only one row");
    return FAIL(
        problem,
        "no row is the header of a Canvas gradebook (\"Student\" and \"ID\") or of a Moodle grading "
        "worksheet (above identifiers such as \"Participant 12\", with its columns in Moodle's order). "
        "Give the file as it was downloaded. For a list of your own, name the grade's column with "
        "--roster-column");
}

/* Reads "20", "20.00", "20,00" or "1,000.00", and learns the roster's decimal mark from it. */
static bool read_maximum(Roster *roster, const Row *row, size_t column, double *maximum, Problem *problem)
{
    const char *value = cell_value(row, column);
    const char *mark = NULL;
    for (const char *at = strpbrk(value, ".,"); at != NULL; at = strpbrk(at + 1, ".,"))
        mark = at;
    if (mark != NULL && mark == strpbrk(value, ".,") && strlen(mark + 1) == 3)
        return FAIL(problem,
                    "line %zu gives the maximum as \"%s\", which can be read in two ways. Write it with "
                    "two decimals",
                    row->line, value);
    Text plain = {0};
    for (const char *at = value; *at != '\0'; at++) {
        /* Moodle accepts a point in every language, so the Arabic mark need not be written back. */
        const bool arabic_mark = string_starts_with(at, ARABIC_DECIMAL_MARK);
        if (at == mark || (*at != '.' && *at != ','))
            text_add_bytes(&plain, at == mark || arabic_mark ? "." : at, 1);
        at += arabic_mark ? strlen(ARABIC_DECIMAL_MARK) - 1 : 0;
    }
    const double largest = 1e6; /* far above what either system allows */
    const bool read = string_to_double(text_string(&plain), maximum) && *maximum > 0 && *maximum < largest;
    text_free(&plain);
    if (mark != NULL)
        roster->decimal_mark = *mark;
    return read || FAIL(problem,
                        "line %zu gives the maximum as \"%s\", not as a number above 0. Give the "
                        "assignment points, and download the file again",
                        row->line, value);
}

/* The id in the row, such as the digits at the end of "Participant 123" or "Teilnehmer/in123". Returns
 * NULL if the row is not a person's. */
static const char *id_of(const Roster *roster, Row *row)
{
    if (roster->columns.id >= row->cells.count)
        return NULL;
    char *value = row->cells.items[roster->columns.id].value;
    if (string_ends_with(value, ".0"))
        value[strlen(value) - 2] = '\0'; /* some script has treated the id as a decimal number */
    const char *id = number_in_id(value);
    if (id == NULL || row->cells.count == 1)
        return NULL;
    return roster->columns.lms == LMS_CANVAS ? value : id;
}

/* Reads Canvas's row "Points Possible". Its title depends on the teacher's language, but it is also the
 * only row above the people that has a number in the grade column. */
static bool read_points_possible(Roster *roster, double *maximum, Problem *problem)
{
    const Columns *columns = &roster->columns;
    bool above_people = true;
    for (size_t i = columns->header + 1; i < roster->table.rows.count; i++) {
        Row *row = &roster->table.rows.items[i];
        above_people = above_people && id_of(roster, row) == NULL;
        if (strcasecmp(cell_value(row, columns->name), "Points Possible") == 0 ||
            (above_people && isdigit((unsigned char)cell_value(row, columns->grade)[0])))
            return read_maximum(roster, row, columns->grade, maximum, problem);
    }
    return FAIL(problem, "it has no row \"Points Possible\". Export the gradebook again");
}

static void read_name(const Columns *columns, RosterPerson *person)
{
    Text name = {0};
    text_add(&name, cell_value(person->row, columns->name));
    if (columns->first_name != NO_COLUMN)
        text_printf(&name, ", %s", cell_value(person->row, columns->first_name));
    person->shown_name = decode_name(columns->blind ? "" : name.chars, WINDOWS_TEXT);
    person->name = name_of(name.chars);
    const char *comma = strstr(name.chars, ", ");
    Text turned = {0};
    if (comma != NULL)
        text_printf(&turned, "%s %.*s", comma + 2, (int)(comma - name.chars), name.chars);
    person->first_name_first = name_of(text_string(&turned));
    text_free(&turned);
    text_free(&name);
}

static bool read_people(Roster *roster, Problem *problem)
{
    const Columns *columns = &roster->columns;
    const size_t width = roster->table.rows.items[columns->header].cells.count;
    double maximum = 0;
    if (columns->lms == LMS_CANVAS && !read_points_possible(roster, &maximum, problem))
        return false;
    for (size_t i = columns->header + 1; i < roster->table.rows.count; i++) {
        Row *row = &roster->table.rows.items[i];
        const char *id = id_of(roster, row);
        if (id == NULL)
            continue;
        /* With a cell too many or too few, the grade could land in another column. */
        if (row->cells.count != width)
            return FAIL(problem, "line %zu has %zu cells where the header has %zu. Download the file again",
                        row->line, row->cells.count, width);
        if (columns->lms == LMS_MOODLE && !read_maximum(roster, row, columns->maximum, &maximum, problem))
            return false;
        RosterPerson person = {.row = row, .id = id, .maximum = maximum};
        read_name(columns, &person);
        LIST_ADD(&roster->people, person);
    }
    return roster->people.count > 0 ||
           FAIL(problem, "it lists nobody. Download it again, with no filter set");
}

/* A guess, for a roster whose maximum has no decimals to learn the mark from. */
static char likely_decimal_mark(const Roster *roster)
{
    const Row *header = &roster->table.rows.items[roster->columns.header];
    const bool german = strcasecmp(cell_value(header, roster->columns.grade), "Bewertung") == 0;
    const bool english = strcasecmp(cell_value(header, roster->columns.grade), "Grade") == 0;
    return german || (!english && roster->table.separator == ';') ? ',' : '.';
}

static bool choose_grade_column(Roster *roster, const char *column, int sheet, Problem *problem)
{
    if (roster->columns.lms == LMS_MOODLE)
        return check_moodle_grade_column(&roster->table, column, &roster->columns, problem);
    if (!choose_canvas_assignment(&roster->table, column, sheet, &roster->columns, problem))
        return false;
    remove_other_canvas_columns(&roster->table, &roster->columns);
    return true;
}

bool roster_read(Roster *roster, const char *path, const char *column, int sheet, Problem *problem)
{
    *roster = (Roster){0};
    Text bytes = {0};
    if (!file_read(path, &bytes, problem)) {
        text_free(&bytes);
        return false;
    }
    roster->hash = hash_bytes(0, text_string(&bytes), bytes.length);
    const bool recognised =
        find_layout(roster, &bytes, column, problem) && choose_grade_column(roster, column, sheet, problem);
    text_free(&bytes);
    if (recognised)
        roster->decimal_mark = likely_decimal_mark(roster);
    return (recognised && read_people(roster, problem)) ||
           FAIL(problem, "cannot use the roster %s: %s.", path, problem->message);
}

double roster_grade(const RosterPerson *person, double share)
{
    /* Rounding must not lift a grade above the maximum, or Moodle would skip it. */
    return fmin(round(100 * share * person->maximum), floor(100 * person->maximum + 1e-6)) / 100;
}

void roster_enter(const Roster *roster, const RosterPerson *person, double grade)
{
    Path cell = path_of("%.2f", grade);
    *strchr(cell.text, '.') = roster->decimal_mark;
    cell_change(person->row, roster->columns.grade, cell.text);
}

const char *roster_email(const Roster *roster, const RosterPerson *person)
{
    FOR_EACH (const size_t, column, &roster->columns.details) {
        const char *cell = cell_value(person->row, *column);
        if (strchr(cell, '@') != NULL && strchr(cell, ' ') == NULL)
            return cell;
    }
    return "";
}

bool roster_row_is_in_group(const RosterPerson *person)
{
    if (person->student == NULL || person->group.folded[0] == '\0')
        return false;
    Name name = name_of(person->student->name);
    const bool same = string_is(name.folded, person->group.folded);
    name_free(&name);
    return same;
}

bool roster_write(const Roster *roster, const char *path, Problem *problem)
{
    Text bytes = {0};
    table_print(&roster->table, &bytes);
    const bool written = file_write_text(path, &bytes, problem);
    text_free(&bytes);
    return written;
}

void roster_free(Roster *roster)
{
    table_free(&roster->table);
    LIST_FREE(&roster->columns.details);
    FOR_EACH (RosterPerson, person, &roster->people) {
        free(person->shown_name);
        name_free(&person->name);
        name_free(&person->first_name_first);
        name_free(&person->group);
    }
    LIST_FREE(&roster->people);
    FOR_EACH (Match, match, &roster->doubts)
        LIST_FREE(&match->rows);
    LIST_FREE(&roster->doubts);
}
