/* Who is in the class, and all that is known about them before their code runs. It brings together the
 * download, the roster, the teams, the adjustments and the earlier runs. */
#ifndef GRADING_CLASS_LIST_H
#define GRADING_CLASS_LIST_H

#include "grading/grading_setup.h"
#include "grading/history/entered_grades.h"
#include "grading/results/remembered.h"
#include "grading/term/adjustments.h"
#include "grading/term/teams.h"

typedef struct ClassList {
    Inputs inputs;
    Students students;
    Roster roster; /* this and the next three are empty if there is no such input */
    EnteredGrades entered;
    Teams teams;
    Adjustments adjustments;
    json_t *history; /* see history/history.h */
} ClassList;

/* It writes nothing to the output folder. Call class_list_free() afterwards, whether or not this succeeded.
 */
bool class_list_read(ClassList *list, const GradingSetup *setup, Problem *problem);
/* Returns NULL if there is none. */
Roster *class_list_roster(ClassList *list);
void class_list_free(ClassList *list);

#endif
