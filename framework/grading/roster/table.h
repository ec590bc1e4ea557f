/* A CSV file, read in such a way that it can be written back with a few cells changed or removed, and every
 * other byte as it was. */
#ifndef GRADING_ROSTER_TABLE_H
#define GRADING_ROSTER_TABLE_H

#include "grading/charset.h"

/* The separators that spreadsheet programs use, the commonest first. */
#define CSV_SEPARATORS ",;\t|"

enum {
    MAX_ROWS_ABOVE_HEADER = 100 /* such as a title that somebody has added */
};

typedef struct Cell {
    char *value;       /* without quotes or the spaces around it */
    size_t start, end; /* its position in the table's text, including any quotes */
    bool changed;
    bool removed; /* it can still be read, but is not printed */
} Cell;

typedef struct Row {
    LIST(Cell) cells;
    size_t line; /* its line in the file, counting from 1 */
} Row;

typedef struct Table {
    Text text;
    Charset charset;
    char separator;
    LIST(Row) rows; /* without the empty lines */
} Table;

/* Whether the bytes are those of an .xlsx, .ods or .xls file. */
bool is_workbook(const Text *bytes);
/* Call table_free() afterwards, whether or not this succeeded. */
bool table_parse(Table *table, const Text *bytes, char separator, Problem *problem);
/* Returns "" if the row has no such column. */
const char *cell_value(const Row *row, size_t column);
/* The row must have that column, and the value must not contain quotes or line breaks. */
void cell_change(Row *row, size_t column, const char *value);
/* Removes the column from the row at index `first_row`, and from all rows below it. */
void table_remove_column(Table *table, size_t first_row, size_t column);
void table_print(const Table *table, Text *bytes);
void table_free(Table *table);

#endif
