/* Sending the host the inside of one step: a frame after each phase, and the calls of hooks on one body. */
#ifndef RUNNER_SCENE_PHASE_WATCH_H
#define RUNNER_SCENE_PHASE_WATCH_H

#include <hooke/hooke.h>

/* Put these two around a step. `body` is an id, or 0 for no body. */
void phase_watch_begin(HkWorld *world, int body);
void phase_watch_end(HkWorld *world);

#endif
