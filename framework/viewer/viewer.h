/* The viewer: a window that shows one scene at a time, and runs it again whenever a file is saved.
 *
 *     viewer.c    the main loop; start reading there
 *     state.h     everything that the viewer knows
 *     input/      what the keys and the mouse do
 *     playback/   running the scene, storing its frames and rewinding
 *     inspection/ looking inside one step
 *     checking/   the checker's verdicts on the student's tasks
 *     panels/     drawing the parts of the window */
#ifndef VIEWER_VIEWER_H
#define VIEWER_VIEWER_H

#include "viewer/state.h"

/* Prints the run's log on the terminal, and then empties it. */
typedef void RunLogPrinter(Simulation *simulation);

/* What the viewer opens with. */
typedef struct ViewerStart {
    const Scene *scene;
    const Replay *replay;
    const PlotChoice *plots;
} ViewerStart;

/* Returns when the user closes the window. It fails only if no window can be opened. */
bool viewer_run(Host *host, const ViewerStart *start, RunLogPrinter *print, Problem *problem);

/* Called in each round of the loop. It may read the viewer's state, and act on the user's behalf. */
typedef void ViewerEmbedder(Viewer *viewer);

/* Runs the viewer as one part of a web page. The page has its own buttons, and shows the status, the errors
 * and the verdicts as text, so the viewer draws only the scene and the plots. */
bool viewer_run_embedded(Host *host, const ViewerStart *start, ViewerEmbedder *embedder, Problem *problem);

#endif
