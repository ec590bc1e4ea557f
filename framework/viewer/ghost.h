/* The ghost is what the user's run is compared with: the run that they have kept, or else the reference. */
#ifndef VIEWER_GHOST_H
#define VIEWER_GHOST_H

#include "viewer/state.h"

/* "kept run" or "reference". */
const char *ghost_name(const Viewer *viewer);
/* Sets `viewer->ghost` to the ghost at the moment that is shown, and `viewer->has_ghost` to whether there is
 * one. */
void ghost_update(Viewer *viewer);
/* The measurement's value in the ghost at the time of `frame`, or NaN if there is none. */
float ghost_value(const Viewer *viewer, Measurement measurement, const Frame *frame);

#endif
