/* Starting the runner: plainly, under the workbench's prefix, with sanitizers, or in gdb. */
#ifndef LAB_LAUNCH_H
#define LAB_LAUNCH_H

#include "lab/build.h"

/* `breakpoint` is as for child_start(). The process needs freeing only if this succeeds. */
bool launch_runner(Process *process, const Build *build, const Signature *breakpoint, Problem *problem);

#endif
