/* Asks a failing case again, in other ways, to find causes that its numbers alone do not show. */
#ifndef CHECKER_PROBES_H
#define CHECKER_PROBES_H

#include "checker/answers.h"

/* Adds to the failed part's words: that state is kept between calls, or else which inputs its answer depends
 * on although the solution's does not. */
void probe_failing_case(VerdictPart *part, const HookKey *key, Host *host, const Task *task);

#endif
