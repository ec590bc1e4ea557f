/* Turning the scene's knobs. Each change starts the run again, so that the same values always give the same
 * run, as they do with --set. */
#ifndef VIEWER_INPUT_KNOB_TURNING_H
#define VIEWER_INPUT_KNOB_TURNING_H

#include "viewer/state.h"

/* `index` is the knob's place in `viewer->playback.knobs`. */
float viewer_knob_value(const Viewer *viewer, int index);
void viewer_turn_knob(Viewer *viewer, int index, float value);
/* The same for a position on its slider, from 0 to 1. */
void viewer_slide_knob(Viewer *viewer, int index, float position);
/* Returns to the values and the settings with which the reference was recorded. */
void viewer_use_usual_values(Viewer *viewer);

/* Call this in every round of the loop. It starts the new run, once the last one has got going. */
void viewer_apply_knobs(Viewer *viewer);

#endif
