/* Looking for copied answers, and exporting the graded files for other tools that do so.
 *
 * Answers are short, so likeness alone means nothing. The report lists the pairs that share what is rare in
 * the class. It is something for a person to look at, and no mark depends on it. See docs/copying.md. */
#ifndef GRADING_COPYING_COPYING_H
#define GRADING_COPYING_COPYING_H

#include "grading/report/statistics.h"
#include "grading/results/student_result.h"

#define COPYING_PAGE "copying.html"
#define CODE_FOLDER "code"

/* Replaces the student's folder in code/students/. It needs only their chosen files. */
bool export_graded_files(const StudentResult *result, Problem *problem);

/* A quick check of what was given with --compare-with. */
bool check_earlier_folders(const Strings *folders, Problem *problem);

/* Completes code/, compares the answers in it with each other, with the solutions and with the `earlier`
 * years, and writes the page. Call it once everybody's files have been exported. `pairs_listed` counts only
 * the pairs that stand out, and not those that the page puts down to chance. */
bool write_copying_report(const ClassResults *results, const Strings *earlier, size_t *pairs_listed,
                          Problem *problem);

#endif
