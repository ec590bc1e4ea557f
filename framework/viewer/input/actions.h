/* Carrying out what the user asks for with a key or a button. */
#ifndef VIEWER_INPUT_ACTIONS_H
#define VIEWER_INPUT_ACTIONS_H

#include "viewer/state.h"

void viewer_perform(Viewer *viewer, Action action);
/* For an action that switches something on and off, true if it is on. For any other action, false. */
bool viewer_is_on(const Viewer *viewer, Action action);

#endif
