/* A scene running on somebody's hooks, in a child process.
 *
 * Frames are asked for and then collected. The frame at time 0 comes unasked:
 *
 *     Simulation *simulation = simulation_start(host, &scene, &experiment);
 *     simulation_request(simulation, 1200, 1);
 *     for (const Frame *frame; (frame = simulation_next(simulation, HUGE_VAL)) != NULL;)
 *         ...
 *     if (simulation_failure(simulation) != NULL) ...
 *
 * Only simulation_next() ever waits. A task whose file is missing runs as its pristine stub; one that
 * does not compile, or lacks a hook that is called, is a failure. The first frame with a NaN or an infinity
 * in it is still delivered; then comes FAILURE_NAN, with the hook, the bodies and the inputs. To reset, or
 * after a file was saved, free the simulation and start another: only changed files are compiled. */
#ifndef HOST_SCENES_SIMULATION_H
#define HOST_SCENES_SIMULATION_H

#include "course/experiment.h"
#include "course/failure.h"
#include "course/frame.h"
#include "host/scenes/run_log.h"
#include "host/scenes/scene_list.h"

typedef struct Simulation Simulation;

/* Never NULL. `experiment` may be NULL. The host must outlive the simulation. */
Simulation *simulation_start(Host *host, const Scene *scene, const Experiment *experiment);
/* For a window: starts sooner, on unoptimised hooks, and moves to optimised ones when they are built. */
Simulation *simulation_start_live(Host *host, const Scene *scene, const Experiment *experiment);
void simulation_free(Simulation *simulation);

/* Asks for `frames` more frames, each `steps` steps after the one before. */
void simulation_request(Simulation *simulation, int frames, int steps);
/* Waits at most `seconds` (0 never blocks) for the next frame, which is good until the next call.
 * NULL if it is not there yet, if none is due, or after a failure. */
const Frame *simulation_next(Simulation *simulation, double seconds);
/* Runs on to the step nearest to `time`, waiting for it. NULL after a failure. */
const Frame *simulation_run_to(Simulation *simulation, double time);
/* How many frames were asked for and not yet collected. */
int simulation_frames_due(const Simulation *simulation);

/* NULL while all is well. */
const Failure *simulation_failure(const Simulation *simulation);
RunLog *simulation_log(Simulation *simulation);
/* The world's settings at the latest frame: known once the first has come. */
HkSettings simulation_settings(const Simulation *simulation);

/* These act after the steps that were asked for so far; fixed bodies do not answer. A drag pulls the
 * gripped point toward `target` in each step, until it is released. */
void simulation_set_experiment(Simulation *simulation, const Experiment *experiment);
void simulation_drag(Simulation *simulation, Grip grip, vec3s target);
void simulation_release(Simulation *simulation);
void simulation_push(Simulation *simulation, Grip grip, vec3s velocity_change);

#endif
