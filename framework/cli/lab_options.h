/* The workspace that most commands begin by opening: the course, and a host that runs the code which the
 * command line asks for. */
#ifndef CLI_LAB_OPTIONS_H
#define CLI_LAB_OPTIONS_H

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
typedef Workspace Lab;

/* Finds the course, and applies whichever of the source options were given. Call lab_close() afterwards,
 * whether or not this succeeded. */
bool lab_open(Workspace *workspace, const Arguments *arguments, Problem *problem);
void lab_close(Workspace *workspace);

#endif
