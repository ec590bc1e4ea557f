/* The options and operands that several commands share, and what they turn into. */
#ifndef CLI_LAB_OPTIONS_H
#define CLI_LAB_OPTIONS_H

#include "cli/arguments.h"
#include "host/scenes/simulation.h"

/* --solution, --assignments, --all-mine, --gdb and --sanitize. */
extern const Option source_options[];
/* --dt, --passes, --no-warm-start and --explicit-euler. */
extern const Option experiment_options[];

/* The course and a host on it. The host points to the course, so a Lab must not be moved. */
typedef struct Lab {
    Course course;
    Host host;
} Lab;

/* Finds the course and applies whichever source options were given. Call lab_close() either way. */
bool lab_open(Lab *lab, const Arguments *arguments, Problem *problem);
void lab_close(Lab *lab);

bool experiment_from(const Arguments *arguments, Experiment *experiment, Problem *problem);
/* `word` is a SCENE operand: a number, or a file's name such as scenes/07_spring_bridge.c. */
bool scene_from(Lab *lab, const char *word, Scene *scene, Problem *problem);

/* Prints on standard error, and then forgets, what the run has printed and the warnings about it. */
void print_run_log(Simulation *simulation);
/* For the end of a run: prints the last remarks, the hooks that are not written, and the failure if
 * there is one. Returns the exit status that goes with it. */
ExitStatus report_run(const Lab *lab, Simulation *simulation);

#endif
