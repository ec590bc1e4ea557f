/* Puts one case into words, with only the fields that matter. */
#ifndef CHECKER_EXPLAIN_H
#define CHECKER_EXPLAIN_H

#include "checker/answers.h"

/* Sets the part's `failing_case` and `given`. */
void explain_inputs(VerdictPart *part, const HookKey *key, const Case *sample);
/* Adds one more field to those. */
void explain_input(VerdictPart *part, const Field *field, const Case *sample);
/* Sets those, and `reason`, `expected` and `got`, for an answer (not aligned) that fails the case. */
void explain_failure(VerdictPart *part, const HookKey *key, const Case *sample, const AnyCall *answer);

#endif
