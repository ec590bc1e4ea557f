/* The part of the command line that `run`, `shot` and `trace` share: which scene to run, and with which
 * settings. */
#ifndef CLI_SCENE_OPTIONS_H
#define CLI_SCENE_OPTIONS_H

#include "cli/workspace.h"
#include "host/scenes/simulation.h"

/* --dt, --passes, --no-warm-start and --explicit-euler. */
extern const Option experiment_options[];

bool read_experiment(const Arguments *arguments, Experiment *experiment, Problem *problem);
/* `word` is the SCENE operand: a number, or the name of a file such as scenes/07_spring_bridge.c. */
bool find_named_scene(Workspace *workspace, const char *word, Scene *scene, Problem *problem);

#endif
