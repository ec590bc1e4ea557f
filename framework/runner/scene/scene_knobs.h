/* The knobs that the scene declares with hk_knob(), and their values in this run. */
#ifndef RUNNER_SCENE_SCENE_KNOBS_H
#define RUNNER_SCENE_SCENE_KNOBS_H

#include "course/experiment.h"

/* Call this before the scene is built. */
void scene_knobs_set(const Experiment *experiment);
/* Tells the host of the knobs that have been declared, and of the step's length, which is `usual_dt` in s. */
void scene_knobs_send(float usual_dt);

#endif
