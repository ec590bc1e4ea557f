/* Scene 7 in the real window, which is where most tests of the controls start. */
#ifndef VIEWER_BRIDGE_H
#define VIEWER_BRIDGE_H

#include "viewer/desktop.h"

/* Opens scene 7 with the solutions, paused at its start. */
void open_bridge(void);
/* Where ball7, at a corner of the bridge, appears at time 0. */
Point ball_on_screen(void);

#endif
