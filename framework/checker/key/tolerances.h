/* The last step in recording a hook's cases: measuring how close an answer must come in each. */
#ifndef CHECKER_KEY_TOLERANCES_H
#define CHECKER_KEY_TOLERANCES_H

#include "checker/hook_caller.h"
#include "checker/key/contents.h"

/* Sets each case's tolerances, and drops the random cases in which right answers could disagree. It fails if
 * that leaves fewer than half of the cases. */
bool measure_tolerances(HookKey *key, const HookCaller *solution, Problem *problem);

#endif
