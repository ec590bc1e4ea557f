/* The inputs that a folder of results remembers, in inputs.json, so that a later run cannot lose a decision
 * by leaving out an option. The instructor's own files are remembered by their paths, and the roster as a
 * copy. */
#ifndef GRADING_RESULTS_REMEMBERED_H
#define GRADING_RESULTS_REMEMBERED_H

#include "grading/grade_request.h"

/* Each is what the request gives, or else what the folder remembers, or else empty. */
typedef struct Inputs {
    Path adjustments;
    Path teams;
    Path roster;
    Path roster_column;
    Strings compare_with;
} Inputs;

/* `out` is the absolute path of the folder, which need not exist. Call inputs_free() afterwards, whether or
 * not this succeeded. */
bool inputs_recall(Inputs *inputs, const GradeRequest *request, const char *out, Problem *problem);
bool inputs_remember(const Inputs *inputs, const char *out, Problem *problem);
void inputs_free(Inputs *inputs);

#endif
