/* The actions with which the user studies a run: choosing a body, plotting it, keeping the run as a ghost,
 * saving it as a replay, and looking inside a step. */
#ifndef VIEWER_INPUT_STUDY_ACTIONS_H
#define VIEWER_INPUT_STUDY_ACTIONS_H

#include "viewer/state.h"

/* Returns false if the action is none of those. */
bool study_perform(Viewer *viewer, Action action);
bool study_is_on(const Viewer *viewer, Action action);

#endif
