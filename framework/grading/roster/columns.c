/* Finding columns by their titles. Only letters and digits are compared, because people retype titles and
 * save the file with other programs. */
#include "grading/roster/columns.h"

#include <ctype.h>
#include <strings.h>

static const char *skip_punctuation(const char *at)
{
    while (*at != '\0' && (unsigned char)*at < 0x80 && !isalnum((unsigned char)*at))
        at++;
    return at;
}

static bool titles_match(const char *title, const char *other)
{
    for (;; title++, other++) {
        title = skip_punctuation(title);
        other = skip_punctuation(other);
        if (tolower((unsigned char)*title) != tolower((unsigned char)*other))
            return false;
        if (*title == '\0')
            return true;
    }
}

static size_t find_title(const Row *header, const char *const titles[])
{
    for (; *titles != NULL; titles++)
        for (size_t column = 0; column < header->cells.count; column++)
            if (titles_match(cell_value(header, column), *titles))
                return column;
    return NO_COLUMN;
}

#define COLUMN(header, ...) find_title((header), (const char *const[]){__VA_ARGS__, NULL})

static bool is_canvas_header(const Row *row, Columns *columns)
{
    *columns = (Columns){
        .lms = LMS_CANVAS,
        .id = COLUMN(row, "ID"),
        .grade = NO_COLUMN,
        .name = COLUMN(row, "Student", "LastName"),
        .other_ids = {COLUMN(row, "SIS User ID"), COLUMN(row, "SIS Login ID"), COLUMN(row, "Integration ID")},
        .maximum = NO_COLUMN,
        .group = NO_COLUMN};
    return columns->id != NO_COLUMN && columns->name != NO_COLUMN;
}

static bool is_moodle_header(const Row *row, const char *chosen, Columns *columns)
{
    *columns = (Columns){.lms = LMS_MOODLE,
                         .id = COLUMN(row, "Identifier", "ID"),
                         .grade = COLUMN(row, "Grade", "Bewertung"),
                         .name = COLUMN(row, "Full name", "Vollständiger Name", "VOLLSTÄNDIGER NAME"),
                         .other_ids = {COLUMN(row, "Email address", "E-Mail-Adresse"),
                                       COLUMN(row, "ID number", "ID-Nummer", "Matrikelnummer"),
                                       COLUMN(row, "Username", "Anmeldename")},
                         .maximum = COLUMN(row, "Maximum Grade", "Bestwertung"),
                         .group = COLUMN(row, "Group", "Gruppe")};
    if (columns->id != NO_COLUMN && columns->grade != NO_COLUMN)
        return true;
    /* Moodle puts the columns in the same order in every language, so the others follow from the chosen
     * one. */
    columns->grade = COLUMN(row, chosen);
    if (columns->grade == NO_COLUMN || columns->grade < 2)
        return false;
    columns->id = 0;
    columns->name = 1;
    columns->maximum = columns->grade + 1;
    return true;
}

bool columns_recognise(const Table *table, const char *chosen, Columns *columns)
{
    for (size_t i = 0; i < table->rows.count; i++) {
        const Row *row = &table->rows.items[i];
        if (is_canvas_header(row, columns) || is_moodle_header(row, chosen, columns)) {
            columns->header = i;
            return true;
        }
    }
    return false;
}

/* Canvas ends an assignment's title with its id, as in "Sheet 3 (1234)". Returns a pointer to the opening
 * parenthesis, or NULL if the column is not an assignment. */
static const char *assignment_id(const char *title)
{
    const char *open = strrchr(title, '(');
    const size_t digits = open != NULL ? strspn(open + 1, "0123456789") : 0;
    return digits > 0 && string_is(open + 1 + digits, ")") ? open : NULL;
}

/* Returns the 3 in "Sheet 3" or "Hooke, Blatt 03", or 0 if the assignment's title does not name a sheet. */
static long sheet_in_title(const char *title)
{
    static const char *const words[] = {"sheet", "blatt", "hooke"};
    enum {
        MAX_SHEET_NUMBER = 99 /* the number in "Hooke 2027" is a year */
    };
    const char *end = assignment_id(title);
    for (const char *at = title; at < end; at++) {
        for (size_t i = 0; i < COUNT_OF(words); i++) {
            if (strncasecmp(at, words[i], strlen(words[i])) != 0)
                continue;
            const char *number = skip_punctuation(at + strlen(words[i]));
            const long sheet = number < end ? strtol(number, NULL, 10) : 0;
            if (sheet > 0 && sheet <= MAX_SHEET_NUMBER)
                return sheet;
        }
    }
    return 0;
}

static bool is_wanted(const char *title, const char *chosen, int sheet)
{
    const char *id = assignment_id(title);
    Text name = {0};
    text_add_bytes(&name, title, (size_t)(id - title));
    const bool wanted = chosen == NULL ? sheet_in_title(title) == sheet
                                       : titles_match(title, chosen) || titles_match(id, chosen) ||
                                             titles_match(text_string(&name), chosen);
    text_free(&name);
    return wanted;
}

static bool choose_assignment(const Row *header, const char *chosen, int sheet, size_t *grade,
                              Problem *problem)
{
    size_t assignments = 0;
    size_t wanted = 0;
    Text titles = {0};
    for (size_t column = 0; column < header->cells.count; column++) {
        const char *title = cell_value(header, column);
        if (assignment_id(title) == NULL)
            continue;
        text_printf(&titles, "%s\"%s\"", assignments++ > 0 ? ", " : "", title);
        const bool fits = is_wanted(title, chosen, sheet);
        if (fits || wanted == 0)
            *grade = column;
        wanted += fits ? 1 : 0;
    }
    /* If there is only one assignment, it is used, unless its title names another sheet. */
    const bool unambiguous = wanted == 1 || (assignments == 1 && chosen == NULL &&
                                             sheet_in_title(cell_value(header, *grade)) == 0);
    if (assignments == 0)
        problem_set(problem,
                    "it has no assignment's column, such as \"Sheet 3 (1234)\". Publish the assignment "
                    "in Canvas and export the gradebook again");
    else if (!unambiguous)
        problem_set(problem,
                    "it is not clear which column is sheet %d's. Choose one with --roster-column: %s", sheet,
                    text_string(&titles));
    text_free(&titles);
    return unambiguous;
}

bool columns_choose_grade(const Table *table, const char *chosen, int sheet, Columns *columns,
                          Problem *problem)
{
    const Row *header = &table->rows.items[columns->header];
    if (columns->lms == LMS_CANVAS)
        return choose_assignment(header, chosen, sheet, &columns->grade, problem);
    if (chosen != NULL && !titles_match(cell_value(header, columns->grade), chosen))
        return FAIL(problem, "Moodle reads the grade from the column \"%s\". Leave out --roster-column",
                    cell_value(header, columns->grade));
    return columns->maximum != NO_COLUMN ||
           FAIL(problem,
                "it has no column \"Maximum Grade\". Set the assignment's grade type to points, not a "
                "scale, and download the worksheet again");
}
