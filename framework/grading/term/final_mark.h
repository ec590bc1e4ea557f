/* The mark that counts. It starts from the automatic marks, and then takes these steps in order:
 *
 *   1. the adjustments of single tasks, which give the reports their points too;
 *   2. the late penalty;
 *   3. the adjustments of the whole sheet. */
#ifndef GRADING_TERM_FINAL_MARK_H
#define GRADING_TERM_FINAL_MARK_H

#include "grading/download/students.h"
#include "grading/grade_request.h"
#include "grading/results/marks.h"

typedef struct TaskPoints {
    const char *id;
    const char *title;
    const Report *report; /* NULL for a task with checks */
    double max;
    double automatic;
    double points;
    bool is_adjusted; /* for a report: it has been marked */
} TaskPoints;

typedef struct FinalMark {
    LIST(TaskPoints) tasks; /* the included tasks in the order of the marks, and then the reports */
    double max;
    double automatic;
    double penalty;
    double total;
    Strings decisions;      /* a sentence for each adjustment, with its comment */
    Strings bare_decisions; /* the same without the automatic marks, so that they change only with the file */
    Path lateness;          /* a sentence if the work came late, and otherwise empty */
} FinalMark;

/* `marks` must have every included task. Release the result with final_mark_free(). */
FinalMark final_mark_of(const GradeRequest *request, const Student *student, const Marks *marks);
void final_mark_free(FinalMark *mark);

/* All that the student should know about how the total came from the automatic mark, in whole sentences. */
Strings final_mark_explanation(const FinalMark *mark, const Student *student);
/* Adds to `hash` all of the student's circumstances that their reports depend on. */
uint64_t hash_circumstances(uint64_t hash, const Circumstances *circumstances);
/* The extension in days, from all of the student's adjustments together. */
double extra_days_of(const Student *student);

#endif
