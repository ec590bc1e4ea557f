/* What a roster says about its people besides their names and grades. */
#ifndef GRADING_ROSTER_STATUS_H
#define GRADING_ROSTER_STATUS_H

#include "grading/roster/roster.h"

/* Sets each row's `locked`, and the section and the hand-in of each student who has a row. Call it after
 * roster_match(). */
void roster_read_statuses(Roster *roster);
/* Canvas's section, or else Moodle's group. Returns "" if the roster has neither. */
const char *roster_section(const Roster *roster, const RosterPerson *person);

/* Reads a cell such as "Submitted for grading - 2 days 3 hours late". */
HandIn hand_in_of_moodle_status(const char *status);

#endif
