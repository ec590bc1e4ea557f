/* roster.csv, which is the instructor's roster with the grades filled in. */
#include "grading/report/reports.h"

#include "platform/files.h"

#include <stdio.h>

bool write_filled_roster(const ClassResults *results, Problem *problem)
{
    const Path path = path_of("%s/" FILLED_ROSTER, results->setup->out.path.text);
    if (results->roster == NULL) {
        if (file_exists(path.text))
            fputs("The " FILLED_ROSTER
                  " there is an earlier run's, and its marks may be old. --roster writes it again.\n",
                  stderr);
        return true;
    }
    FOR_EACH (const Student, student, &results->students->all) {
        Marks marks;
        if (load_student_marks(results, student, &marks))
            roster_fill(results->roster, student, marks_total(&marks) / results->setup->max_points);
        marks_free(&marks);
    }
    return roster_write(results->roster, path.text, problem);
}
