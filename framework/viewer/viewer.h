/* The viewer: a window on one scene at a time, which runs again whenever a file is saved. */
#ifndef VIEWER_VIEWER_H
#define VIEWER_VIEWER_H

#include "host/scenes/simulation.h"

/* Shows a run's remarks on the terminal, and forgets them. */
typedef void RemarkPrinter(Simulation *simulation);

/* Returns when the user closes the window. Fails only if none can be opened. */
bool viewer_run(Host *host, const Scene *scene, const Experiment *experiment, RemarkPrinter *print,
                Problem *problem);

#endif
