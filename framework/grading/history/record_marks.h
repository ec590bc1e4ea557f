/* Bringing the history up to date with a run's marks. */
#ifndef GRADING_HISTORY_RECORD_MARKS_H
#define GRADING_HISTORY_RECORD_MARKS_H

#include "grading/report/statistics.h"

/* Returns how many changes were added. Those who have no mark from this run keep their earlier entries, for
 * as long as their folders of results are there. */
size_t record_marks(json_t *history, const ClassResults *results);

#endif
