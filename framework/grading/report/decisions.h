/* The lists of what a person has decided, or has yet to decide. The terminal and the class page both show
 * them. */
#ifndef GRADING_REPORT_DECISIONS_H
#define GRADING_REPORT_DECISIONS_H

#include "grading/report/statistics.h"

/* A sentence for each row of the roster whose grade by hand is not Hooke's mark. */
void list_grades_by_hand(const ClassResults *results, Strings *sentences);
/* Those whose rows Moodle will skip. */
void list_locked_grades(const ClassResults *results, Strings *people);
/* Those who have handed in a report that has no points yet, each with the report's id. */
void list_unmarked_reports(const ClassResults *results, Strings *people);
void list_unused_adjustments(const ClassResults *results, Strings *sentences);
/* A sentence for each mark that this run has moved. */
void list_new_changes(const ClassResults *results, Strings *sentences);

#endif
