/* Finding out whether a student's mark has moved since the last run, and why. */
#ifndef GRADING_HISTORY_CHANGES_H
#define GRADING_HISTORY_CHANGES_H

#include "base/path.h"
#include <jansson.h>

/* Compares two of the history's entries for one student, and adds to `changes` if any points differ. `before`
 * may be NULL. */
void add_change(json_t *changes, const char *id, json_t *before, json_t *after);
/* For an entry that leaves the history. */
void add_withdrawal(json_t *changes, const char *id, const json_t *before, const char *why);

/* A change's "from" or "to" as text: the points, or "no mark". */
Path points_in_change(const json_t *change, const char *key);

#endif
