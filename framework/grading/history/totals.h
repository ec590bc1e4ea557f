/* Adding up a term: one row for each person, from the folders of results of its sheets. */
#ifndef GRADING_HISTORY_TOTALS_H
#define GRADING_HISTORY_TOTALS_H

#include "base/text.h"

/* Adds the table to `csv`, and a sentence to `warnings` for each thing that a person should check. */
bool add_up_term(const Strings *folders, Text *csv, Strings *warnings, Problem *problem);
/* Whether the text is such a table. */
bool is_table_of_totals(const Text *csv);

#endif
