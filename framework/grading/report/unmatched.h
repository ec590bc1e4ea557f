/* The lists of whatever did not match plainly between the roster and the submissions. People appear in them
 * as "name (id)". The results must have a roster. */
#ifndef GRADING_REPORT_UNMATCHED_H
#define GRADING_REPORT_UNMATCHED_H

#include "grading/report/statistics.h"

Path person_in_words(const char *name, const char *raw_id);

/* Those who are on the roster, and whom no submission could belong to. */
void list_only_on_roster(const ClassResults *results, Strings *people);
/* Those who handed something in, and whom no row of the roster could stand for. */
void list_not_on_roster(const ClassResults *results, Strings *people);
/* A sentence for each submission that was kept out of a row, with the reason and the row. */
void list_in_doubt(const ClassResults *results, Strings *sentences);
/* Each Canvas group, with the member in whose row its mark went. */
void list_canvas_groups(const ClassResults *results, Strings *groups);

#endif
