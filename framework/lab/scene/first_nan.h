/* Saying where a run's first NaN came from. */
#ifndef LAB_SCENE_FIRST_NAN_H
#define LAB_SCENE_FIRST_NAN_H

#include "lab/build.h"
#include "lab/protocol.h"

/* `frame` is the first with a NaN. `report` is NULL, or makes no sense, where no hook was caught at it. */
void explain_nan(const Build *build, const Frame *frame, const NanReport *report, Failure *failure);

#endif
