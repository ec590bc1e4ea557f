/* The warnings from the compiler and the engine that the side panel lists. */
#ifndef VIEWER_PANELS_WARNINGS_H
#define VIEWER_PANELS_WARNINGS_H

#include "host/scenes/simulation.h"

/* Adds each line of the log's warnings that is not in the list yet. Returns true if it added any. */
bool warnings_gather(Strings *warnings, const RunLog *log);

#endif
