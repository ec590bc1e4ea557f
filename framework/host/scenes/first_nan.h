/* Saying where a run's first NaN came from. */
#ifndef HOST_SCENES_FIRST_NAN_H
#define HOST_SCENES_FIRST_NAN_H

#include "host/compiling/build.h"
#include "runner/protocol.h"

/* `frame` is the first frame with a NaN in it, and `report` describes the call that made the NaN. If no hook
 * was caught making it, `report` is NULL. The report comes from the runner, so it need not make sense. */
void explain_nan(const Build *build, const Frame *frame, const NanReport *report, Failure *failure);

#endif
