/* Moodle gives a person another number for each assignment. So two marks are one person's if they share an
 * email address, or else an id that lasts, or else a name that nobody else has. */
#include "grading/history/term_rows.h"

#include "grading/results/json_files.h"

typedef struct Arrival {
    Identity who;
    SheetMark mark;
    bool placed;
} Arrival;

typedef LIST(Arrival) Arrivals;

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
        if (json_object_get(row->marks[sheet].entry, "absent") != NULL &&
            (share_email(&row->who, &arrival->who) || share_id(&row->who, &arrival->who) ||
             share_name(&row->who, &arrival->who))) {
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

void term_add_sheet(Term *term, size_t sheet)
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
