/* The warnings that the side panel lists. */
#ifndef VIEW_WINDOW_WARNINGS_H
#define VIEW_WINDOW_WARNINGS_H

#include "lab/scene/simulation.h"

/* Adds those that are new, one line each, and returns whether there were any. */
bool warnings_gather(Strings *warnings, const Remarks *remarks);

#endif
