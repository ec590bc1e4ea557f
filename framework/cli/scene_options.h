/* The part of the command line that `run`, `shot` and `trace` share: which scene to run, with which settings
 * and inputs, and what to plot. */
#ifndef CLI_SCENE_OPTIONS_H
#define CLI_SCENE_OPTIONS_H

#include "cli/workspace.h"
#include "course/play/plot_choice.h"
#include "host/scenes/simulation.h"

/* --set, --dt, --passes, --no-warm-start, --explicit-euler, --replay and --plots. */
extern const Option experiment_options[];

typedef struct SceneOptions {
    Replay replay; /* the settings and the inputs to run with */
    PlotChoice plots;
} SceneOptions;

/* `word` is the SCENE operand: a number, a name such as golf, or a file such as scenes/07_spring_bridge.c. */
bool find_named_scene(Workspace *workspace, const char *word, Scene *scene, Problem *problem);
/* Call replay_free() on `options->replay` afterwards, whether or not this succeeded. */
bool read_scene_options(Workspace *workspace, const Arguments *arguments, const Scene *scene,
                        SceneOptions *options, Problem *problem);
/* Starts the scene with those settings and inputs. */
Simulation *start_with_options(Workspace *workspace, const Scene *scene, const SceneOptions *options);

#endif
