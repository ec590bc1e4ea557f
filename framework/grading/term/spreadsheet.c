/* Trying each separator until the header turns up. */
#include "grading/term/spreadsheet.h"

#include "grading/roster/names.h"
#include "platform/files.h"

static bool find_header(Spreadsheet *sheet, const char *title, const char *other_title)
{
    for (sheet->header = 0; sheet->header < sheet->table.rows.count && sheet->header <= MAX_ROWS_ABOVE_HEADER;
         sheet->header++)
        if (FIND_COLUMN(spreadsheet_header(sheet), title) != NO_COLUMN &&
            FIND_COLUMN(spreadsheet_header(sheet), other_title) != NO_COLUMN)
            return true;
    return false;
}

static bool parse(Spreadsheet *sheet, const Text *bytes, const char *title, const char *other_title,
                  Problem *problem)
{
    if (is_workbook(bytes))
        return FAIL(problem, "%s is a workbook. Save it as \"CSV UTF-8\", and give that file.",
                    sheet->path.text);
    for (const char *separator = CSV_SEPARATORS; *separator != '\0'; separator++) {
        table_free(&sheet->table);
        const bool parsed = table_parse(&sheet->table, bytes, *separator, problem);
        if (find_header(sheet, title, other_title))
            return parsed ||
                   FAIL(problem, "%s: %s. Correct it, or save it again.", sheet->path.text, problem->message);
    }
    return FAIL(
        problem,
        "%s has no header with the titles \"%s\" and \"%s\". Put the titles of the columns in its first row.",
        sheet->path.text, title, other_title);
}

bool spreadsheet_read(Spreadsheet *sheet, const char *path, const char *title, const char *other_title,
                      Problem *problem)
{
    *sheet = (Spreadsheet){.path = path_for_user(path)};
    Text bytes = {0};
    const bool read = file_read(path, &bytes, problem) && parse(sheet, &bytes, title, other_title, problem);
    text_free(&bytes);
    return read;
}

void spreadsheet_free(Spreadsheet *sheet)
{
    table_free(&sheet->table);
}

const Row *spreadsheet_header(const Spreadsheet *sheet)
{
    return &sheet->table.rows.items[sheet->header];
}

bool spreadsheet_column(const Spreadsheet *sheet, const char *title, size_t *column, Problem *problem)
{
    const Row *header = spreadsheet_header(sheet);
    *column = FIND_COLUMN(header, title);
    for (size_t i = 0; i < header->cells.count; i++)
        if (i != *column && is_same_title(cell_value(header, i), title))
            return FAIL_IN_LINE(problem, sheet, header->line, "two columns are called \"%s\". Rename one.",
                                title);
    return true;
}

bool spreadsheet_has_data(const Spreadsheet *sheet, const Row *row)
{
    const Row *header = spreadsheet_header(sheet);
    bool empty = true;
    bool repeats_header = true;
    for (size_t i = 0; i < row->cells.count; i++) {
        empty = empty && cell_value(row, i)[0] == '\0';
        repeats_header = repeats_header && string_is(cell_value(row, i), cell_value(header, i));
    }
    return row > header && !empty && !repeats_header;
}

bool spreadsheet_check_width(const Spreadsheet *sheet, const Row *row, Problem *problem)
{
    for (size_t i = spreadsheet_header(sheet)->cells.count; i < row->cells.count; i++)
        if (cell_value(row, i)[0] != '\0')
            return FAIL_IN_LINE(problem, sheet, row->line,
                                "\"%.60s\" stands to the right of the last column. If a value contains '%c', "
                                "put quotation marks around it.",
                                cell_value(row, i), sheet->table.separator);
    return true;
}

bool cell_to_number(const char *cell, double *number)
{
    static const char minus_sign[] = "\xE2\x88\x92";
    /* An apostrophe is how people keep a spreadsheet from taking "+2" for a formula. */
    cell += cell[0] == '\'' ? 1 : 0;
    const bool typeset = string_starts_with(cell, minus_sign);
    Path plain = path_of("%s%.100s", typeset ? "-" : "", cell + (typeset ? strlen(minus_sign) : 0));
    char *comma = strchr(plain.text, ',');
    if (comma != NULL)
        *comma = '.';
    return strpbrk(plain.text, "xX") == NULL && string_to_double(plain.text, number);
}
