/* Reading the folders, and printing a row for each person with notes on whatever is not simply automatic. */
#include "grading/history/totals.h"

#include "grading/history/history.h"
#include "grading/history/term_rows.h"
#include "grading/results/json_files.h"
#include "platform/files.h"

#define FIRST_TITLES "id,name,email,sheet "

static int sheet_number(const SheetResults *sheet)
{
    return (int)json_number(sheet->history, "sheet");
}

static int by_sheet(const void *first, const void *second)
{
    return sheet_number(first) - sheet_number(second);
}

static bool read_sheet(Term *term, const char *folder, Problem *problem)
{
    if (!file_exists(path_of("%s/run.json", folder).text))
        return FAIL(problem, "%s holds no results. Name the folders that `hooke grade` wrote with --out.",
                    folder);
    const SheetResults sheet = {folder, history_read(folder, problem)};
    if (sheet.history == NULL)
        return false;
    LIST_ADD(&term->sheets, sheet);
    if (sheet_number(&sheet) == 0)
        return FAIL(problem, "the grading in %s was never finished. Run that `hooke grade` again first.",
                    folder);
    for (size_t i = 0; i + 1 < term->sheets.count; i++)
        if (sheet_number(&term->sheets.items[i]) == sheet_number(&sheet))
            return FAIL(problem, "%s and %s both hold sheet %d. Name only the one that counts.",
                        term->sheets.items[i].folder, folder, sheet_number(&sheet));
    return true;
}

typedef struct Sum {
    double total;
    double max;
    bool incomplete;
    Text notes;
} Sum;

static void print_mark(const SheetResults *sheet, const SheetMark *mark, Sum *sum, Text *csv)
{
    const json_t *by_hand = json_object_get(mark->person, "grade_by_hand");
    const int number = sheet_number(sheet);
    if (json_is_string(by_hand)) {
        text_add_cell(csv, json_string_value(by_hand));
        text_printf(&sum->notes, "Sheet %d has a grade that is no number, and is left out of the maximum. ",
                    number);
        return;
    }
    sum->max += json_number(sheet->history, "max");
    if (by_hand == NULL && json_object_get(mark->entry, "not_graded") != NULL) {
        sum->incomplete = true;
        text_printf(&sum->notes, "Sheet %d could not be graded; run its `hooke grade` again. ", number);
    } else if (by_hand == NULL && mark->entry != NULL &&
               json_number(mark->entry, "max") != json_number(sheet->history, "max")) {
        sum->incomplete = true;
        text_printf(&sum->notes,
                    "Sheet %d has other points than when this was graded; grade its whole download. ",
                    number);
    } else if (mark->person != NULL) {
        const double points =
            by_hand != NULL ? json_number_value(by_hand) : json_number(mark->entry, "total");
        sum->total += points;
        text_printf(csv, "%g", points);
    }
    if (by_hand != NULL)
        text_printf(&sum->notes, "Sheet %d has a grade that was entered in the roster by hand. ", number);
    const json_t *decisions = json_object_get(mark->entry, "decisions");
    if (by_hand == NULL && (json_array_size(decisions) > 0 || json_number(mark->entry, "penalty") > 0))
        text_printf(&sum->notes, "Sheet %d has %s; its automatic mark is %g. ", number,
                    json_array_size(decisions) > 0 ? "adjustments" : "a late penalty",
                    json_number(mark->entry, "automatic"));
    if (by_hand == NULL && json_object_get(mark->entry, "absent") != NULL)
        text_printf(&sum->notes, "Sheet %d is from an earlier download than its last. ", number);
    if (by_hand == NULL && json_object_get(mark->entry, "awaits_marking") != NULL)
        text_printf(&sum->notes, "Sheet %d has a report without points. ", number);
}

static void print_row(const Term *term, const TermRow *row, Text *csv, Strings *warnings)
{
    const char *const texts[] = {row->who.id, row->who.shown_name, row->who.email};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        text_add_cell(csv, texts[i]);
        text_add(csv, ",");
    }
    Sum sum = {0};
    for (size_t i = 0; i < term->sheets.count; i++) {
        print_mark(&term->sheets.items[i], &row->marks[i], &sum, csv);
        text_add(csv, ",");
    }
    if (sum.incomplete)
        strings_printf(warnings,
                       "%s has no total, because a sheet of theirs must be graded again. See their notes.",
                       row->who.shown_name);
    else
        text_printf(csv, "%g", sum.total);
    text_printf(csv, ",%g,", sum.max);
    if (row->in_doubt) {
        text_add(&sum.notes, "Another row has this name, and may be the same person. ");
        strings_printf(warnings,
                       "%s has a row that may belong with another of that name. Grading with --roster gives "
                       "the email addresses that settle it.",
                       row->who.shown_name);
    }
    text_add(&sum.notes, "");
    text_add_cell(csv, string_trim(sum.notes.chars));
    text_add(csv, "\n");
    text_free(&sum.notes);
}

static void warn_of_old_marks(const SheetResults *sheet, Strings *warnings)
{
    size_t absent = 0;
    const char *id = NULL;
    json_t *entry = NULL;
    json_object_foreach(json_object_get(sheet->history, "students"), id, entry)
    {
        absent += json_object_get(entry, "absent") != NULL ? 1 : 0;
    }
    if (absent > 0)
        strings_printf(warnings,
                       "%s has marks from an earlier download than its last: %zu. They lack any later "
                       "decision, and may repeat somebody under another id. Grade the whole download, and "
                       "delete the folders that it warns of.",
                       sheet->folder, absent);
    if (json_object_get(sheet->history, "unfinished") != NULL)
        strings_printf(warnings,
                       "The last `hooke grade` into %s did not finish, so these are the marks from before "
                       "it. Run it again.",
                       sheet->folder);
}

static void print_table(const Term *term, Text *csv, Strings *warnings)
{
    FOR_EACH (const SheetResults, sheet, &term->sheets)
        text_printf(csv, "%s%d,", sheet == term->sheets.items ? FIRST_TITLES : "sheet ", sheet_number(sheet));
    text_add(csv, "total,max,notes\n");
    FOR_EACH (const TermRow, row, &term->rows)
        print_row(term, row, csv, warnings);
}

bool add_up_term(const Strings *folders, Text *csv, Strings *warnings, Problem *problem)
{
    Term term = {0};
    bool read = true;
    FOR_EACH (char *const, folder, folders)
        read = read && read_sheet(&term, *folder, problem);
    if (read && term.sheets.count > 0) {
        qsort(term.sheets.items, term.sheets.count, sizeof *term.sheets.items, by_sheet);
        for (size_t i = 0; i < term.sheets.count; i++)
            term_add_sheet(&term, i);
        FOR_EACH (const SheetResults, sheet, &term.sheets)
            warn_of_old_marks(sheet, warnings);
        print_table(&term, csv, warnings);
    }
    FOR_EACH (TermRow, row, &term.rows) {
        name_free(&row->who.name);
        free(row->marks);
    }
    FOR_EACH (SheetResults, sheet, &term.sheets)
        json_decref(sheet->history);
    LIST_FREE(&term.rows);
    LIST_FREE(&term.sheets);
    return read;
}

bool is_table_of_totals(const Text *csv)
{
    return string_starts_with(text_string(csv), FIRST_TITLES);
}
