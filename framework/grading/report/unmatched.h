/* The people for whom the roster and the submissions do not match. Each person is added to the list in the
 * form "name (id)". The results must have a roster. */
#ifndef GRADING_REPORT_UNMATCHED_H
#define GRADING_REPORT_UNMATCHED_H

#include "grading/report/statistics.h"

/* Those who are on the roster but handed nothing in. */
void list_only_on_roster(const ClassResults *results, Strings *people);
/* Those who handed something in but were not found on the roster. */
void list_not_on_roster(const ClassResults *results, Strings *people);

#endif
