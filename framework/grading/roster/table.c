/* Parsing and printing a table. libcsv does not report the positions of cells, so we feed it one byte at a
 * time: a cell ends at the byte that made libcsv report it. */
#include "grading/roster/table.h"

#include <csv.h>

typedef struct ParseState {
    Table *table;
    Row row;
    size_t at;         /* the position of the byte being fed */
    size_t cell_start; /* just after the last separator or line end */
    size_t line;
} ParseState;

/* Trims the value. Spreadsheets also leave no-break spaces where people meant ordinary ones, so those are
 * replaced. */
static char *plain_value(const char *bytes, size_t count)
{
    Text text = {0};
    text_add(&text, "");
    for (size_t i = 0; i < count; i++) {
        const bool no_break = i + 1 < count && bytes[i] == '\xC2' && bytes[i + 1] == '\xA0';
        text_add_bytes(&text, no_break ? " " : bytes + i, 1);
        i += no_break ? 1 : 0;
    }
    char *value = string_copy(string_trim(text.chars));
    text_free(&text);
    return value;
}

static void end_cell(void *bytes, size_t count, void *context)
{
    ParseState *state = context;
    if (state->row.cells.count == 0)
        state->row.line = state->line;
    LIST_ADD(&state->row.cells,
             (Cell){.value = plain_value(bytes, count), .start = state->cell_start, .end = state->at});
    state->cell_start = state->at + 1;
}

static void end_row(int ending, void *context)
{
    (void)ending;
    ParseState *state = context;
    if (state->row.cells.count > 0)
        LIST_ADD(&state->table->rows, state->row);
    state->row = (Row){0};
    state->cell_start = state->at + 1;
}

bool is_workbook(const Text *bytes)
{
    return string_starts_with(text_string(bytes), "PK\3\4") ||
           string_starts_with(text_string(bytes), "\xD0\xCF\x11\xE0");
}

bool table_parse(Table *table, const Text *bytes, char separator, Problem *problem)
{
    *table = (Table){.separator = separator};
    table->charset = charset_decode(text_string(bytes), bytes->length, WINDOWS_TEXT, &table->text);
    const char *text = text_string(&table->text);
    ParseState state = {.table = table, .line = 1};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)separator);
    for (; state.at < table->text.length; state.at++) {
        const char *byte = text + state.at;
        csv_parse(&parser, byte, 1, end_cell, end_row, &state);
        state.line += byte[0] == '\n' || (byte[0] == '\r' && byte[1] != '\n') ? 1 : 0;
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    const bool closed = csv_fini(&parser, end_cell, end_row, &state) == 0;
    csv_free(&parser);
    end_row(0, &state);
    if (strlen(text) < table->text.length)
        return FAIL(problem, "it holds zero bytes, so the file seems damaged");
    return closed || FAIL(problem, "a quotation mark is never closed, so the file seems cut short");
}

const char *cell_value(const Row *row, size_t column)
{
    return column < row->cells.count ? row->cells.items[column].value : "";
}

void cell_change(Row *row, size_t column, const char *value)
{
    Cell *cell = &row->cells.items[column];
    free(cell->value);
    cell->value = string_copy(value);
    cell->changed = true;
}

void table_remove_column(Table *table, size_t first_row, size_t column)
{
    for (size_t i = first_row; i < table->rows.count; i++)
        if (column < table->rows.items[i].cells.count)
            table->rows.items[i].cells.items[column].removed = true;
}

static void print_cells(const Table *table, const Row *row, Text *text)
{
    const char *old = text_string(&table->text);
    size_t printed = 0;
    FOR_EACH (const Cell, cell, &row->cells) {
        if (cell->removed)
            continue;
        if (printed++ > 0)
            text_add_bytes(text, &table->separator, 1);
        const bool quoted = old[cell->start] == '"' || strchr(cell->value, table->separator) != NULL;
        if (cell->changed)
            text_printf(text, quoted ? "\"%s\"" : "%s", cell->value);
        else
            text_add_bytes(text, old + cell->start, cell->end - cell->start);
    }
}

void table_print(const Table *table, Text *bytes)
{
    const char *old = text_string(&table->text);
    Text text = {0};
    size_t copied = 0;
    FOR_EACH (const Row, row, &table->rows) {
        text_add_bytes(&text, old + copied, row->cells.items[0].start - copied);
        print_cells(table, row, &text);
        copied = row->cells.items[row->cells.count - 1].end;
    }
    text_add_bytes(&text, old + copied, table->text.length - copied);
    charset_encode(&text, table->charset, bytes);
    text_free(&text);
}

void table_free(Table *table)
{
    FOR_EACH (Row, row, &table->rows) {
        FOR_EACH (Cell, cell, &row->cells)
            free(cell->value);
        LIST_FREE(&row->cells);
    }
    LIST_FREE(&table->rows);
    text_free(&table->text);
}
