/* A scene running on somebody's hooks, in a child process.
 *
 * Frames are asked for and then collected. The frame at time 0 comes unasked:
 *
 *     Simulation *simulation = simulation_start(bench, &scene, &experiment);
 *     simulation_request(simulation, 1200, 1);
 *     for (const Frame *frame; (frame = simulation_next(simulation, HUGE_VAL)) != NULL;)
 *         ...
 *     if (simulation_failure(simulation) != NULL) ...
 *
 * Only simulation_next() ever waits. A task whose file is missing runs as its pristine stub; one that
 * does not compile, or lacks a hook that is called, is a failure. The first frame with a NaN or an infinity
 * in it is still delivered; then comes FAILURE_NAN, with the hook, the bodies and the inputs. To reset, or
 * after a file was saved, free the simulation and start another: only changed files are compiled. */
#ifndef LAB_SCENE_SIMULATION_H
#define LAB_SCENE_SIMULATION_H

#include "lab/failure.h"
#include "lab/frame.h"
#include "lab/scene/catalogue.h"
#include "physics/sheets.h"

/* All zeros runs the scene as it was written. */
typedef struct Experiment {
    float dt; /* s */
    int passes;
    bool no_warm_start;
    bool explicit_euler;
    bool no_gravity;
} Experiment;

/* Whether it changes anything, so that the reference no longer applies. */
static inline bool experiment_is_set(const Experiment *experiment)
{
    return experiment->dt > 0 || experiment->passes > 0 || experiment->no_warm_start ||
           experiment->explicit_euler || experiment->no_gravity;
}

/* What a run has had to say so far. The texts are valid UTF-8 in whole lines, and of limited length;
 * the caller may empty them with text_cut() once they are shown. */
typedef struct Remarks {
    LIST(const Signature *) unwritten; /* ran HK_TODO(); course_task_of_hook() gives the task and file */
    Text compiler;                     /* warnings about the student's files and the scene */
    Text engine;                       /* the world's warnings and refusals, each once */
    Text printed;
} Remarks;

typedef struct Simulation Simulation;

/* Never NULL. `experiment` may be NULL. The workbench must outlive the simulation. */
Simulation *simulation_start(Workbench *bench, const Scene *scene, const Experiment *experiment);
/* For a window: starts sooner, on unoptimised hooks, and moves to optimised ones when they are built. */
Simulation *simulation_start_live(Workbench *bench, const Scene *scene, const Experiment *experiment);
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
Remarks *simulation_remarks(Simulation *simulation);
/* The world's settings at the latest frame: known once the first has come. */
HkSettings simulation_settings(const Simulation *simulation);

/* A place on a body. */
typedef struct Grip {
    int body;    /* its FrameBody.id */
    vec3s point; /* m, in its own coordinates */
} Grip;

/* Whether a push beside the centre turns the bodies of that sheet's scenes. */
static inline bool sheet_has_torque(int sheet)
{
    return sheet >= SHEET_ROTATION;
}

/* These act after the steps that were asked for so far; fixed bodies do not answer. A drag pulls the
 * gripped point toward `target` in each step, until it is released. */
void simulation_set_experiment(Simulation *simulation, const Experiment *experiment);
void simulation_drag(Simulation *simulation, Grip grip, vec3s target);
void simulation_release(Simulation *simulation);
void simulation_push(Simulation *simulation, Grip grip, vec3s velocity_change);

#endif
