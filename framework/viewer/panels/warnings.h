/* The warnings that the side panel lists. */
#ifndef VIEWER_PANELS_WARNINGS_H
#define VIEWER_PANELS_WARNINGS_H

#include "host/scenes/simulation.h"

/* Adds those that are new, one line each, and returns whether there were any. */
bool warnings_gather(Strings *warnings, const RunLog *remarks);

#endif
