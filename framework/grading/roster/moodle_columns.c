/* The columns of a Moodle grading worksheet. Their titles are in the teacher's language, but their order and
 * their contents are the same in every language. Those in brackets depend on the settings:
 *
 *   identifier             a word and a number, such as "Participant 12"
 *   [name, [details]]      left out for blind marking; the details are an email address, a login and so on
 *   status
 *   [dates], [group], [marker]
 *   grade                  empty, or a number
 *   maximum                the same number in every row; or the list of a scale's grades
 *   [workflow state], whether the grade can be changed
 *   last modified          a date, or "-"; more dates and the feedback follow
 *
 * English and German titles are known too, so that such a worksheet can be read after columns were deleted or
 * moved. The group column is told by the teams of the download that it holds (see moodle_matching.c). */
#include "grading/roster/columns.h"

#include "grading/roster/names.h"

#include <ctype.h>

/* The rows below a header that stand for people. They share their cells with the table. */
typedef LIST(Row) People;

static bool is_identifier(const char *cell)
{
    const char *number = number_in_id(cell);
    return number != NULL && number > cell && !isdigit((unsigned char)cell[0]);
}

/* The first column in which the first row below the header has an identifier. */
static size_t find_identifiers(const Table *table, size_t header)
{
    const Row *titles = &table->rows.items[header];
    for (size_t i = header + 1; i < table->rows.count; i++) {
        const Row *row = &table->rows.items[i];
        bool empty = true;
        for (size_t column = 0; column < row->cells.count; column++) {
            if (is_identifier(cell_value(row, column)))
                return cell_value(titles, column)[0] == '\0' || is_identifier(cell_value(titles, column))
                           ? NO_COLUMN
                           : column;
            empty = empty && cell_value(row, column)[0] == '\0';
        }
        if (!empty)
            break;
    }
    return NO_COLUMN;
}

bool has_moodle_identifiers(const Table *table, size_t header)
{
    const size_t fewest_columns = 3; /* the identifier, the grade and the maximum */
    return table->rows.items[header].cells.count >= fewest_columns && find_identifiers(table, header) == 0;
}

/* Rows of the wrong width are left out here, and reported when the people are read. */
static People list_people(const Table *table, size_t header, size_t id)
{
    People people = {0};
    for (size_t i = header + 1; id != NO_COLUMN && i < table->rows.count; i++) {
        const Row *row = &table->rows.items[i];
        if (row->cells.count == table->rows.items[header].cells.count &&
            number_in_id(cell_value(row, id)) != NULL)
            LIST_ADD(&people, *row);
    }
    return people;
}

static bool is_number(const char *cell)
{
    return isdigit((unsigned char)cell[0]) && cell[strspn(cell, "0123456789.," ARABIC_DECIMAL_MARK)] == '\0';
}

static bool is_number_or_empty(const char *cell)
{
    return cell[0] == '\0' || is_number(cell);
}

static bool is_text(const char *cell)
{
    return !is_number_or_empty(cell);
}

/* Every language writes a date with a year of four digits, or with a colon in the time. */
static bool is_date_or_dash(const char *cell)
{
    for (const char *at = cell; *at != '\0'; at++)
        if (*at == ':' || strspn(at, "0123456789") >= 4)
            return true;
    return string_ends_with(cell, "-");
}

static bool holds_only(const People *people, size_t column, bool (*fits)(const char *cell))
{
    FOR_EACH (const Row, row, people)
        if (!fits(cell_value(row, column)))
            return false;
    return true;
}

/* Counts no further than `limit`. */
static size_t count_different_values(const People *people, size_t column, size_t limit)
{
    Strings values = {0};
    FOR_EACH (const Row, row, people)
        if (values.count < limit && !strings_contain(&values, cell_value(row, column)))
            strings_add(&values, cell_value(row, column));
    const size_t count = values.count;
    strings_free(&values);
    return count;
}

static bool holds_maximum(const People *people, size_t column)
{
    return holds_only(people, column, is_number) && count_different_values(people, column, 2) <= 1;
}

static bool holds_grades(const People *people, size_t column)
{
    const size_t maximum = column + 1;
    size_t date = maximum + 1;
    while (date < maximum + 3 && holds_only(people, date, is_text) &&
           !holds_only(people, date, is_date_or_dash))
        date++;
    return holds_only(people, column, is_number_or_empty) && holds_maximum(people, maximum) &&
           holds_only(people, date, is_date_or_dash);
}

/* The search runs from the right, because an empty telephone number beside a department's number can look
 * like a grade and its maximum. Nothing to the right of the real ones can. */
static size_t find_grades(const Row *header, const People *people, size_t id)
{
    for (size_t column = header->cells.count; people->count > 0 && column > id; column--)
        if (cell_value(header, column)[0] != '\0' && holds_grades(people, column))
            return column;
    return NO_COLUMN;
}

/* This function and the next look for the identifier, the grade and the maximum, and return whether they
 * found all three. */
static bool find_by_titles(const Row *header, Columns *columns)
{
    columns->id = FIND_COLUMN(header, "Identifier", "ID");
    if (columns->id == NO_COLUMN)
        return false;
    columns->grade = FIND_COLUMN(header, "Grade", "Bewertung");
    columns->maximum = FIND_COLUMN(header, "Maximum Grade", "Bestwertung");
    if (columns->grade == NO_COLUMN || columns->maximum == NO_COLUMN)
        return false;
    /* A detail of the person, such as their year at school, may be called "Grade" too. */
    if (is_same_title(cell_value(header, columns->maximum - 1), cell_value(header, columns->grade)))
        columns->grade = columns->maximum - 1;
    return true;
}

static bool find_by_contents(const Table *table, Columns *columns)
{
    const size_t id = find_identifiers(table, columns->header);
    People people = list_people(table, columns->header, id);
    const size_t grade = find_grades(&table->rows.items[columns->header], &people, id);
    LIST_FREE(&people);
    if (grade == NO_COLUMN)
        return false;
    columns->id = id;
    columns->grade = grade;
    columns->maximum = grade + 1;
    return true;
}

/* Takes the user's word for the grade column. This also serves for a list of the instructor's own, with an id
 * and a name in its first two columns. */
static void choose_by_title(const Table *table, const char *chosen, Columns *columns)
{
    const size_t grade = FIND_COLUMN(&table->rows.items[columns->header], chosen);
    if (grade == NO_COLUMN || grade < 2)
        return;
    People people = list_people(table, columns->header, 0);
    columns->id = 0;
    columns->grade = grade;
    columns->maximum = holds_maximum(&people, grade + 1) ? grade + 1 : NO_COLUMN;
    LIST_FREE(&people);
}

/* With blind marking the status stands in the place of the name. It shows by its title, by being the only
 * column before the grade of a complete worksheet, or by repeating itself as names do not. */
static bool has_status_for_name(const Table *table, const Columns *columns, bool complete)
{
    People people = list_people(table, columns->header, columns->id);
    const size_t half = people.count / 2;
    const bool repeats = count_different_values(&people, columns->name, half + 1) <= half;
    LIST_FREE(&people);
    return repeats || (complete && columns->grade == columns->name + 1) ||
           is_same_title(cell_value(&table->rows.items[columns->header], columns->name), "Status");
}

bool is_moodle_header(const Table *table, size_t header, const char *chosen, Columns *columns)
{
    const Row *row = &table->rows.items[header];
    *columns = (Columns){.lms = LMS_MOODLE,
                         .header = header,
                         .first_name = NO_COLUMN,
                         .grade = NO_COLUMN,
                         .maximum = NO_COLUMN};
    const bool titled = find_by_titles(row, columns);
    const bool complete = !titled && find_by_contents(table, columns);
    if (!titled && !complete)
        choose_by_title(table, chosen, columns);
    if (columns->grade == NO_COLUMN)
        return false;
    columns->group = FIND_COLUMN(row, "Group", "Gruppe");
    columns->section = FIND_COLUMN(row, "Section");
    columns->name = FIND_COLUMN(row, "Full name", "Vollständiger Name", "Name");
    const size_t after_id = columns->id + 1;
    if (columns->name == NO_COLUMN && after_id < columns->grade && after_id != columns->group) {
        columns->name = after_id;
        columns->blind = has_status_for_name(table, columns, complete);
    }
    for (size_t column = 0; column < columns->grade; column++)
        if (column != columns->id && column != columns->name && column != columns->maximum)
            LIST_ADD(&columns->details, column);
    return true;
}

bool check_moodle_grade_column(const Table *table, const char *chosen, const Columns *columns,
                               Problem *problem)
{
    const char *title = cell_value(&table->rows.items[columns->header], columns->grade);
    if (chosen != NULL && !is_same_title(title, chosen))
        return FAIL(problem, "Moodle reads the grade from the column \"%s\". Leave out --roster-column",
                    title);
    return columns->maximum != NO_COLUMN || FAIL(problem,
                                                 "it has no column \"Maximum Grade\", and the column after "
                                                 "\"%s\" does not hold the same number "
                                                 "in every row. In Moodle, set the assignment's grade type "
                                                 "to points, not a scale, and download "
                                                 "the worksheet again",
                                                 title);
}
