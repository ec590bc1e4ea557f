/* The mouse, which moves the camera, drags and pushes bodies, and clicks on the panels. */
#ifndef VIEWER_INPUT_MOUSE_H
#define VIEWER_INPUT_MOUSE_H

#include "viewer/state.h"

void mouse_handle(Viewer *viewer, const Event *event);
/* Ends the current gesture, and lets go of any body that is being dragged and of a game's keys. Call this
 * before jumping to another time, so that the release is recorded at the right step. */
void mouse_end_gesture(Viewer *viewer);
/* Pushes the body under the pointer, if there is one that can move. */
void mouse_push(Viewer *viewer);
/* The body that is being dragged or pointed at, or NULL. */
const FrameBody *mouse_target_body(const Viewer *viewer);

#endif
