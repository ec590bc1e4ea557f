/* A simulation is a scene that runs on the student's hooks, or on the solutions, in a child process.
 *
 * You request frames and then collect them. The frame at time 0 comes without a request:
 *
 *     Simulation *simulation = simulation_start(host, &scene, &experiment);
 *     simulation_request(simulation, 1200, 1);
 *     for (const Frame *frame; (frame = simulation_next(simulation, HUGE_VAL)) != NULL;)
 *         ...
 *     if (simulation_failure(simulation) != NULL) ...
 *
 * Only simulation_next() and simulation_run_to() ever wait. If a task's file is missing, its stub runs
 * instead. If it does not compile, or lacks a hook that is called, the simulation fails. The first frame with
 * a NaN or an infinity in it is still delivered. After it comes FAILURE_NAN, which names the hook, the bodies
 * and the inputs.
 *
 * To reset the scene, or after a file has been saved, free the simulation and start another. Only the files
 * that have changed are compiled again. */
#ifndef HOST_SCENES_SIMULATION_H
#define HOST_SCENES_SIMULATION_H

#include "course/failure.h"
#include "course/frame.h"
#include "course/play/replay.h"
#include "course/play/step_record.h"
#include "host/scenes/run_log.h"
#include "host/scenes/scene_list.h"

typedef struct Simulation Simulation;

/* Never NULL. `experiment` may be NULL. The host must outlive the simulation. */
Simulation *simulation_start(Host *host, const Scene *scene, const Experiment *experiment);
/* For the viewer: starts sooner by using unoptimised hooks, and switches to optimised ones once they are
 * built. */
Simulation *simulation_start_live(Host *host, const Scene *scene, const Experiment *experiment);
void simulation_free(Simulation *simulation);

/* Asks for `frames` more frames, each `steps` steps after the one before. */
void simulation_request(Simulation *simulation, int frames, int steps);
/* Waits at most `seconds` (0 never blocks) for the next frame, which stays valid until the next call.
 * Returns NULL if the frame has not arrived yet, if none was requested, or after a failure. */
const Frame *simulation_next(Simulation *simulation, double seconds);
/* Runs on to the step nearest to `time`, waiting for it. NULL after a failure. */
const Frame *simulation_run_to(Simulation *simulation, double time);
/* Asks for one more step and its frame, and for the inside of that step, with the calls of hooks on the body
 * with this id. By the time that the frame or a failure has arrived, simulation_step_record() holds it. */
void simulation_request_phases(Simulation *simulation, int body);
const StepRecord *simulation_step_record(const Simulation *simulation);
/* How many frames were asked for and not yet collected. */
int simulation_frames_due(const Simulation *simulation);

/* NULL while all is well. */
const Failure *simulation_failure(const Simulation *simulation);
RunLog *simulation_log(Simulation *simulation);
/* The world's settings at the latest frame. They are known once the first frame has arrived. */
HkSettings simulation_settings(const Simulation *simulation);
/* The scene's knobs, which are known once the first frame has arrived. */
const Knobs *simulation_knobs(const Simulation *simulation);

/* The input takes effect at its step or, if that is later, after all the steps that have been requested so
 * far. Add inputs in order of step. Neither a drag nor a push moves a fixed body. */
void simulation_add_input(Simulation *simulation, const Input *input);
void simulation_add_inputs(Simulation *simulation, const Inputs *inputs);

#endif
