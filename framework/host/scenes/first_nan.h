/* Saying where a run's first NaN came from. */
#ifndef HOST_SCENES_FIRST_NAN_H
#define HOST_SCENES_FIRST_NAN_H

#include "host/compiling/build.h"
#include "runner/protocol.h"

/* `frame` is the first with a NaN. `report` is NULL, or makes no sense, where no hook was caught at it. */
void explain_nan(const Build *build, const Frame *frame, const NanReport *report, Failure *failure);

#endif
