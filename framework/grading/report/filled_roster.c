/* roster.csv, which is the instructor's roster with the grades filled in. */
#include "grading/report/reports.h"

#include "platform/files.h"

#include <stdio.h>

bool write_filled_roster(const ClassResults *results, EnteredGrades *entered, Problem *problem)
{
    const Path path = path_of("%s/" FILLED_ROSTER, results->setup->out.path.text);
    if (results->roster == NULL) {
        if (file_exists(path.text))
            fputs("The " FILLED_ROSTER
                  " there is an earlier run's, and its marks may be old. --roster writes it again.\n",
                  stderr);
        return true;
    }
    FOR_EACH (RosterPerson, person, &results->roster->people) {
        FinalMark mark = {0};
        if (person->student != NULL && load_final_mark(results, person->student, &mark))
            enter_grade(entered, results->roster, person, roster_grade(person, mark.total / mark.max));
        final_mark_free(&mark);
    }
    return entered_grades_write(entered, results->setup->out.path.text, problem) &&
           roster_write(results->roster, path.text, problem);
}
