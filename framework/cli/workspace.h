/* Most commands begin by opening a workspace. It holds the course, and a host (host/host.h) that compiles and
 * runs the code that the command line asks for. */
#ifndef CLI_WORKSPACE_H
#define CLI_WORKSPACE_H

#include "cli/arguments.h"
#include "host/host.h"

/* The options that choose whose code runs, and how: --solution, --assignments, --all-mine, --gdb and
 * --sanitize. */
extern const Option source_options[];

/* The host holds a pointer to the course, so a Workspace must not be moved or copied. */
typedef struct Workspace {
    Course course;
    Host host;
} Workspace;

/* Finds the course, and applies whichever of the source options were given. Call workspace_close()
 * afterwards, whether or not this succeeded. */
bool workspace_open(Workspace *workspace, const Arguments *arguments, Problem *problem);
void workspace_close(Workspace *workspace);

#endif
