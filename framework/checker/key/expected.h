/* The second step in recording a hook: running the solution to learn what it gives, and what it uses. */
#ifndef CHECKER_KEY_EXPECTED_H
#define CHECKER_KEY_EXPECTED_H

#include "checker/hook_caller.h"
#include "checker/key/contents.h"

/* Sets each case's `expected`, and finds out which fields the solution writes. */
bool record_expected_results(HookKey *key, const HookCaller *solution, Problem *problem);
/* Finds out which fields the solution reads, by changing one at a time. It needs the expected results. */
bool find_fields_read(HookKey *key, const HookCaller *solution, Problem *problem);

/* Replaces each call by the solution's answer to it. It is an error if the solution does not return. */
bool run_solution(const HookKey *key, const HookCaller *solution, Answers *calls, Problem *problem);

#endif
