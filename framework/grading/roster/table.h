/* A spreadsheet's text file, read so that it can be written back with a few cells changed and
 * every other byte as it was. */
#ifndef GRADING_ROSTER_TABLE_H
#define GRADING_ROSTER_TABLE_H

#include "grading/charset.h"

typedef struct Cell {
    char *value;       /* without quotes or the spaces around it */
    size_t start, end; /* where it stands in the table's text, quotes included */
    bool changed;
} Cell;

typedef struct Row {
    LIST(Cell) cells;
    size_t line; /* in the file, from 1 */
} Row;

typedef struct Table {
    Text text;
    Charset charset;
    char separator;
    LIST(Row) rows; /* without the empty lines */
} Table;

/* Free the table in any case. */
bool table_parse(Table *table, const Text *bytes, char separator, Problem *problem);
/* "" beyond the row's end. */
const char *cell_value(const Row *row, size_t column);
/* The row must have that column, and the value no quotes or line ends. */
void cell_change(Row *row, size_t column, const char *value);
void table_print(const Table *table, Text *bytes);
void table_free(Table *table);

#endif
