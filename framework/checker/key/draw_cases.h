/* The first step in recording a hook: choosing the inputs of its cases. */
#ifndef CHECKER_KEY_DRAW_CASES_H
#define CHECKER_KEY_DRAW_CASES_H

#include "checker/hook_caller.h"
#include "checker/key/contents.h"

/* Adds the examples that the hook's checks list, and random cases drawn from `seed`. The checks may call
 * `solutions` to make their inputs. */
bool draw_cases(HookKey *key, const HookCaller *solutions, uint64_t seed, Problem *problem);

#endif
