/* What a folder of results remembers of its marks, in history.json: each student's latest mark with all that
 * it rested on, and every change so far. A regrade compares its marks with these, and `hooke totals` adds
 * them up.
 *
 *     sheet, max
 *     unfinished   present while a run is under way
 *     students     for each id: name, total, automatic, penalty, decisions, and what the mark rested on
 *       tasks      for each task's id: points, automatic, max
 *       people     those who get the mark: id, name, email, and any row of the roster and grade_by_hand
 *     by_hand      the people who have no submission, but a grade in the roster
 *     changes      the oldest first: date, id, name, from, to, tasks, why */
#ifndef GRADING_HISTORY_HISTORY_H
#define GRADING_HISTORY_HISTORY_H

#include "grading/download/students.h"
#include <jansson.h>

/* A folder that has no history.json, as one from Hooke 1.0, gets its history from grades.csv. A new folder
 * has an empty one. Returns NULL if the file is damaged or too new. Release the result with json_decref(). */
json_t *history_read(const char *folder, Problem *problem);
bool history_write(json_t *history, const char *folder, Problem *problem);

/* Whether the mark of somebody who is not among the students of this run still stands. It does for as long as
 * their folder of results is there, unless only the teams or the adjustments gave it to them, and no longer
 * do. */
bool history_entry_outlasts_run(const json_t *entry, const char *id, const Students *students,
                                const char *folder);

#endif
