/* Telling the user what happened while a scene ran. All of it goes to standard error, so that it never mixes
 * with a command's results. */
#ifndef CLI_RUN_REPORT_H
#define CLI_RUN_REPORT_H

#include "cli/workspace.h"
#include "host/scenes/simulation.h"

/* Prints the warnings and whatever the student's code has printed, and then empties them from the log. */
void print_run_log(Simulation *simulation);
/* Call this at the end of a run. It prints the rest of the log, the hooks that are not written yet, and the
 * failure if there was one. Returns the exit status that goes with that. */
ExitStatus report_run(const Workspace *workspace, Simulation *simulation);

#endif
