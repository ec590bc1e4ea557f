/* Starting the runner: by itself, in the sandbox, with sanitizers, or in gdb. */
#ifndef HOST_CONNECTION_LAUNCH_H
#define HOST_CONNECTION_LAUNCH_H

#include "host/compiling/build.h"

/* `breakpoint` is as for connection_start(). Call process_free() only if this succeeds. */
bool launch_runner(Process *process, const Build *build, const Signature *breakpoint, Problem *problem);

#endif
