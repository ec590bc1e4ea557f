/* Grading one student: from their uploads to the files in their folder of the results.
 *
 * examine() and rehearse() are for a job's own process (platform/workers.h), whose current folder they
 * change. */
#ifndef GRADING_EXAMINE_H
#define GRADING_EXAMINE_H

#include "grading/exam.h"
#include "grading/marks.h"
#include "grading/submissions/choice.h"

/* All that is known of one student while their reports are written. */
typedef struct Findings {
    const Exam *exam;
    const Student *student;
    Path folder;
    SubmittedFiles files;
    ChosenFiles chosen;
    LIST(Verdict) verdicts; /* in the order of the exam's tasks */
    Strings scene_remarks;  /* in the order of its scenes; "" where there is nothing to add */
    Marks marks;
    double seconds; /* on the clock, for the checks */
} Findings;

/* Keeps an earlier result that is still right. False only if the lab itself fails. */
bool examine(const Exam *exam, const Student *student, const char *cell, Problem *problem);
/* Grades a solution as if a student had handed it in. If that fails, so would the whole class. */
bool rehearse(const Exam *exam, const char *cell, Problem *problem);
/* Removes the marks in a student's folder, and the reports that tell them. */
void forget_results(const char *folder);

#endif
