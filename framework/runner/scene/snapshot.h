/* Sending the current state of the world to the host, as a frame. */
#ifndef RUNNER_SCENE_SNAPSHOT_H
#define RUNNER_SCENE_SNAPSHOT_H

#include "course/play/step_record.h"

/* `step` and `time` (s) say how far the run has come. */
void snapshot_send(HkWorld *world, const HkScene *scene, int step, double time);
/* Sends the world as it is in the middle of the step after the last frame, with that frame's sketch. */
void snapshot_send_phase(HkWorld *world, PhaseKind phase, float substep);

#endif
