/* Telling the grades that Hooke has put in a roster from those that a person has. The file entered.json
 * remembers, for each row, the grades that Hooke has given and the one that it found entered by hand. */
#ifndef GRADING_HISTORY_ENTERED_GRADES_H
#define GRADING_HISTORY_ENTERED_GRADES_H

#include "grading/grade_request.h"
#include "grading/roster/roster.h"
#include <jansson.h>

typedef struct EnteredGrades {
    json_t *stored;
    bool roster_is_outdated; /* the roster was given before, and another one since */
} EnteredGrades;

/* Sets the `grade_by_hand` of the roster's rows and of their students. The roster must have its final
 * matches. Call entered_grades_free() afterwards, whether or not this succeeded. */
bool entered_grades_read(EnteredGrades *entered, const GradeRequest *request, const json_t *history,
                         Roster *roster, Students *students, Problem *problem);
/* Puts the grade in the row, unless that has a grade by hand. */
void enter_grade(EnteredGrades *entered, const Roster *roster, RosterPerson *person, double grade);
/* Call this before the filled roster is written, or a later run would take its grades for a person's. */
bool entered_grades_write(const EnteredGrades *entered, const char *out, Problem *problem);
void entered_grades_free(EnteredGrades *entered);

#endif
