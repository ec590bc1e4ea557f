/* Reading a CSV file that the instructor keeps, however a spreadsheet program has saved it. */
#ifndef GRADING_TERM_SPREADSHEET_H
#define GRADING_TERM_SPREADSHEET_H

#include "base/path.h"
#include "grading/roster/columns.h"

typedef struct Spreadsheet {
    Path path; /* as the user should see it */
    Table table;
    size_t header; /* the index of the row of titles */
} Spreadsheet;

/* The header is the first row that has both titles. Call spreadsheet_free() afterwards, whether or not this
 * succeeded. */
bool spreadsheet_read(Spreadsheet *sheet, const char *path, const char *title, const char *other_title,
                      Problem *problem);
void spreadsheet_free(Spreadsheet *sheet);

const Row *spreadsheet_header(const Spreadsheet *sheet);
/* Sets `*column` to the column with that title, or to NO_COLUMN. Fails if there are two. */
bool spreadsheet_column(const Spreadsheet *sheet, const char *title, size_t *column, Problem *problem);
/* False for the header and the rows above it, for a row of empty cells, and for a repeat of the header. */
bool spreadsheet_has_data(const Spreadsheet *sheet, const Row *row);
/* Fails if the row has a value to the right of the last title, since its cells have then slipped. */
bool spreadsheet_check_width(const Spreadsheet *sheet, const Row *row, Problem *problem);

/* Reads a number with a decimal point or a decimal comma. */
bool cell_to_number(const char *cell, double *number);

/* Like FAIL, but it names the file and the line. */
#define FAIL_IN_LINE(problem, sheet, line, format, ...) \
    FAIL(problem, "%s, line %zu: " format, (sheet)->path.text, line, __VA_ARGS__)

#endif
