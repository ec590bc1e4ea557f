/* The hard part is to know who is who, because Moodle gives a person another number for each assignment. Two
 * marks are one person's if they share an email address, or else an id that lasts, or else a name that nobody
 * else has. */
#include "grading/history/totals.h"

#include "grading/history/history.h"
#include "grading/results/json_files.h"
#include "grading/roster/names.h"
#include "platform/files.h"

#define FIRST_TITLES "id,name,email,sheet "

typedef struct SheetResults {
    const char *folder;
    json_t *history;
} SheetResults;

/* What one person has on one sheet. Both point into a history, and are NULL if the person has nothing there.
 */
typedef struct SheetMark {
    const json_t *person;
    const json_t *entry;
} SheetMark;

typedef struct Identity {
    const char *id; /* this and the email address are "" if they are not known */
    const char *email;
    const char *shown_name;
    Name name;
} Identity;

typedef struct TermRow {
    Identity who;
    SheetMark *marks; /* one for each sheet */
    bool in_doubt;
} TermRow;

typedef struct Term {
    LIST(SheetResults) sheets;
    LIST(TermRow) rows;
} Term;

typedef struct Arrival {
    Identity who;
    SheetMark mark;
    bool placed;
} Arrival;

typedef LIST(Arrival) Arrivals;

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

static void add_arrivals(Arrivals *arrivals, const json_t *people, const json_t *entry)
{
    for (size_t i = 0; i < json_array_size(people); i++) {
        const json_t *person = json_array_get(people, i);
        const char *name = json_text(person, "name");
        LIST_ADD(arrivals,
                 (Arrival){{json_text(person, "id"), json_text(person, "email"), name, name_of(name)},
                           {person, entry},
                           false});
    }
}

static bool contradict(const char *one, const char *other)
{
    return one[0] != '\0' && other[0] != '\0' && !string_is_in_any_case(one, other);
}

static bool share_email(const Identity *a, const Identity *b)
{
    return a->email[0] != '\0' && string_is_in_any_case(a->email, b->email);
}

static bool share_id(const Identity *a, const Identity *b)
{
    return a->id[0] != '\0' && string_is_in_any_case(a->id, b->id);
}

static bool share_name(const Identity *a, const Identity *b)
{
    return a->name.letters[0] != '\0' && !contradict(a->email, b->email) && !contradict(a->id, b->id) &&
           is_same_name(&a->name, &b->name);
}

typedef bool IdentityTest(const Identity *a, const Identity *b);

/* Returns the row that fits the arrival, if it is the only one and fits no other arrival. */
static TermRow *find_row(const Term *term, size_t sheet, const Arrivals *arrivals, const Arrival *arrival,
                         IdentityTest *fits)
{
    TermRow *found = NULL;
    FOR_EACH (TermRow, row, &term->rows) {
        if (row->marks[sheet].person != NULL || !fits(&row->who, &arrival->who))
            continue;
        if (found != NULL)
            return NULL;
        found = row;
    }
    FOR_EACH (const Arrival, other, arrivals)
        if (found != NULL && other != arrival && !other->placed && fits(&found->who, &other->who))
            return NULL;
    return found;
}

static void place(TermRow *row, size_t sheet, Arrival *arrival)
{
    row->marks[sheet] = arrival->mark;
    row->who.id = row->who.id[0] != '\0' ? row->who.id : arrival->who.id;
    row->who.email = row->who.email[0] != '\0' ? row->who.email : arrival->who.email;
    arrival->placed = true;
}

static bool is_already_there(const Term *term, size_t sheet, const Arrival *arrival)
{
    FOR_EACH (TermRow, row, &term->rows)
        if (row->marks[sheet].person != NULL &&
            (share_email(&row->who, &arrival->who) || share_id(&row->who, &arrival->who))) {
            row->marks[sheet].person = arrival->mark.person;
            return true;
        }
    return false;
}

static void add_row(Term *term, size_t sheet, Arrival *arrival)
{
    TermRow added = {arrival->who, NEW_ARRAY(SheetMark, term->sheets.count), false};
    added.who.name = name_of(added.who.shown_name);
    FOR_EACH (TermRow, row, &term->rows)
        if (row->marks[sheet].person == NULL && added.who.name.letters[0] != '\0' &&
            is_same_name(&row->who.name, &added.who.name))
            row->in_doubt = added.in_doubt = true;
    place(&added, sheet, arrival);
    LIST_ADD(&term->rows, added);
}

static void add_sheet(Term *term, size_t sheet)
{
    static IdentityTest *const tests[] = {share_email, share_id, share_name};
    json_t *history = term->sheets.items[sheet].history;
    Arrivals arrivals = {0};
    const char *id = NULL;
    json_t *entry = NULL;
    json_object_foreach(json_object_get(history, "students"), id, entry)
    {
        add_arrivals(&arrivals, json_object_get(entry, "people"), entry);
    }
    add_arrivals(&arrivals, json_object_get(history, "by_hand"), NULL);
    for (size_t i = 0; i < COUNT_OF(tests); i++)
        FOR_EACH (Arrival, arrival, &arrivals) {
            TermRow *row = arrival->placed ? NULL : find_row(term, sheet, &arrivals, arrival, tests[i]);
            if (row != NULL)
                place(row, sheet, arrival);
        }
    FOR_EACH (Arrival, arrival, &arrivals) {
        /* Somebody who was left out of the last run can have both an earlier mark and a grade by hand. */
        if (!arrival->placed && !(arrival->mark.entry == NULL && is_already_there(term, sheet, arrival)))
            add_row(term, sheet, arrival);
        name_free(&arrival->who.name);
    }
    LIST_FREE(&arrivals);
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
        strings_printf(warnings, "%s has no total, because a sheet of theirs could not be graded.",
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
            add_sheet(&term, i);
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
