/* Some tasks ask the student to write what a library already offers, such as cglm's quaternion functions.
 * The checks of such a task forbid calling those functions. */
#ifndef CHECKER_FORBIDDEN_CALLS_H
#define CHECKER_FORBIDDEN_CALLS_H

#include "checker/hook_caller.h"
#include "checker/key.h"
#include "checker/verdict.h"

/* If the code calls a forbidden function, fails every part of the verdict that has been written. The checker
 * only knows that the call is somewhere in the file, so it cannot blame one function. */
void refuse_forbidden_calls(Verdict *verdict, const Key *key, const HookCaller *code);

#endif
