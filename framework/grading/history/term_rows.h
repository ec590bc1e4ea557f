/* Bringing together the marks that one person has on the sheets of a term. */
#ifndef GRADING_HISTORY_TERM_ROWS_H
#define GRADING_HISTORY_TERM_ROWS_H

#include "grading/roster/names.h"

#include <jansson.h>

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

/* Puts each mark of the sheet with this index into its person's row, adding rows as needed. */
void term_add_sheet(Term *term, size_t sheet);

#endif
