/* The columns of a Canvas gradebook. Canvas writes their titles in English whatever the teacher's language
 * is, and adds a column for each assignment. */
#include "grading/roster/columns.h"

#include "grading/roster/names.h"

#include <ctype.h>

enum {
    MAX_SHEET_NUMBER = 99 /* the number in "Hooke 2027" is a year */
};

static const char DIGITS[] = "0123456789";

bool is_canvas_header(const Table *table, size_t header, Columns *columns)
{
    static const char *const other_ids[] = {"SIS User ID", "SIS Login ID", "Integration ID"};
    const Row *row = &table->rows.items[header];
    const size_t id = FIND_COLUMN(row, "ID");
    const size_t name = id != NO_COLUMN ? FIND_COLUMN(row, "Student", "LastName") : NO_COLUMN;
    if (name == NO_COLUMN)
        return false;
    *columns = (Columns){.lms = LMS_CANVAS,
                         .header = header,
                         .id = id,
                         .name = name,
                         .first_name = FIND_COLUMN(row, "FirstName"),
                         .grade = NO_COLUMN,
                         .maximum = NO_COLUMN,
                         .group = NO_COLUMN,
                         .section = FIND_COLUMN(row, "Section")};
    for (size_t i = 0; i < COUNT_OF(other_ids); i++)
        if (FIND_COLUMN(row, other_ids[i]) != NO_COLUMN)
            LIST_ADD(&columns->details, FIND_COLUMN(row, other_ids[i]));
    return true;
}

/* Canvas ends an assignment's title with its id, as in "Sheet 3 (1234)". Returns a pointer to the opening
 * parenthesis, or NULL if the column is not an assignment. */
static const char *assignment_id(const char *title)
{
    const char *open = strrchr(title, '(');
    const size_t digits = open != NULL ? strspn(open + 1, DIGITS) : 0;
    return digits > 0 && string_is(open + 1 + digits, ")") ? open : NULL;
}

/* Returns the 3 in "Sheet 3" or "Hooke, Blatt 03", or 0 if the assignment's title does not name a sheet. */
static long sheet_in_title(const char *title)
{
    static const char *const words[] = {"sheet", "blatt", "hooke"};
    const char *end = assignment_id(title);
    for (const char *at = title; at < end; at++) {
        for (size_t i = 0; i < COUNT_OF(words); i++) {
            if (!string_starts_in_any_case(at, words[i]))
                continue;
            const char *number = at + strlen(words[i]);
            while (number < end && !isalnum((unsigned char)*number))
                number++;
            const long sheet = number < end ? strtol(number, NULL, 10) : 0;
            if (sheet > 0 && sheet <= MAX_SHEET_NUMBER)
                return sheet;
        }
    }
    return 0;
}

/* Whether the title has a number that may be another sheet's, as in "Lab 2" or "Feuille 2". */
static bool may_name_another_sheet(const char *title, int sheet)
{
    const char *end = assignment_id(title);
    for (const char *at = strpbrk(title, DIGITS); at < end; at = strpbrk(at + strspn(at, DIGITS), DIGITS)) {
        const long number = strtol(at, NULL, 10);
        if (number != sheet && number <= MAX_SHEET_NUMBER)
            return true;
    }
    return false;
}

static bool is_wanted(const char *title, const char *chosen, int sheet)
{
    if (chosen == NULL)
        return sheet_in_title(title) == sheet;
    const char *id = assignment_id(title);
    Text name = {0};
    text_add_bytes(&name, title, (size_t)(id - title));
    const bool wanted = is_same_title(title, chosen) || is_same_title(id, chosen) ||
                        is_same_title(text_string(&name), chosen);
    text_free(&name);
    return wanted;
}

bool choose_canvas_assignment(const Table *table, const char *chosen, int sheet, Columns *columns,
                              Problem *problem)
{
    const Row *header = &table->rows.items[columns->header];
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
            columns->grade = column;
        wanted += fits ? 1 : 0;
    }
    const bool unambiguous =
        wanted == 1 || (assignments == 1 && chosen == NULL &&
                        !may_name_another_sheet(cell_value(header, columns->grade), sheet));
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

void remove_other_canvas_columns(Table *table, const Columns *columns)
{
    const Row *header = &table->rows.items[columns->header];
    const size_t required[] = {
        columns->grade,  columns->id, columns->name, columns->first_name, FIND_COLUMN(header, "Root Account"),
        columns->section};
    for (size_t column = 0; column < header->cells.count; column++) {
        bool keep = false;
        for (size_t i = 0; i < COUNT_OF(required); i++)
            keep = keep || column == required[i];
        FOR_EACH (const size_t, detail, &columns->details)
            keep = keep || column == *detail;
        if (!keep)
            table_remove_column(table, columns->header, column);
    }
}
