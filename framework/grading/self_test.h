/* A trial run before the class is graded. It finds out whether correct code can pass on this machine. */
#ifndef GRADING_SELF_TEST_H
#define GRADING_SELF_TEST_H

#include "grading/grading_setup.h"

/* Grades a solution as if a student had handed it in. If that fails, the whole class would fail too. This
 * changes the current folder, so call it in a job's own process (platform/workers.h). */
bool self_test(const GradingSetup *setup, const char *sandbox_dir, Problem *problem);

#endif
