/* Which known mistake some wrong answers behave like. */
#ifndef CHECKER_DIAGNOSIS_H
#define CHECKER_DIAGNOSIS_H

#include "checker/answers.h"

/* NULL unless exactly one fits. `answers` are aligned; fewer than the cases mean that the hook hung.
 * `earlier` is the id that the file's earlier functions were given, or NULL. */
const Symptoms *diagnose(const HookKey *key, const Answers *answers, const char *earlier);

#endif
