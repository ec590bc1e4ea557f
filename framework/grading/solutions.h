/* The solutions that a class is graded against: the course's, a folder's or a git commit's. */
#ifndef GRADING_SOLUTIONS_H
#define GRADING_SOLUTIONS_H

#include "grading/class_run.h"

typedef struct Solutions {
    Path folder; /* laid out like solutions/, with the graded sheet and all before it */
    Path origin; /* for the reports: "solutions/", the folder, or the git name with its commit */
} Solutions;

/* Others than the course's are gathered below `scratch`. They must hold the graded sheet's files, in
 * solutions/, in assignments/ or at their top; earlier sheets that they lack come from the course. */
bool solutions_gather(Solutions *solutions, const GradeRequest *request, const char *scratch,
                      Problem *problem);

/* Copies a solution, and the headers that stand beside it. */
bool copy_with_headers(const char *from, const char *to, Problem *problem);

#endif
