/* A recorded run is one run of a scene from its start, with all the frames that have been computed and all
 * the inputs that the user has made.
 *
 * A simulation can only go forward. To change something in the past, we start a new simulation and replay the
 * recorded inputs at their steps. Runs are repeatable bit for bit, so the replay arrives at exactly the same
 * state. */
#ifndef VIEWER_PLAYBACK_RECORDED_RUN_H
#define VIEWER_PLAYBACK_RECORDED_RUN_H

#include "checker/comparison.h"
#include "host/scenes/simulation.h"
#include "render/plots.h"
#include "viewer/playback/history.h"

/* What all the runs of one scene have in common. It must outlive them. */
typedef struct RunSetup {
    Host *host;
    Scene scene;
    Experiment experiment; /* the changed settings that each run starts with */
    Inputs inputs;         /* those that each run starts with, if it is a replay */
    Reference reference;   /* empty if the scene has none */
} RunSetup;

/* It is safe to free a RecordedRun that is all zeros. */
typedef struct RecordedRun {
    const RunSetup *setup;
    Simulation *simulation;
    HkSettings settings; /* at the start of the run; known once the first frame has arrived */
    History history;
    Curves curves;
    Comparison comparison;
    Inputs inputs; /* in order of step */
    size_t inputs_sent;
    int requested_step; /* the simulation has been asked to run up to this step */
    int received_step;  /* the step of the simulation's latest frame, or -1 */
} RecordedRun;

void recorded_run_start(RecordedRun *run, const RunSetup *setup);
void recorded_run_free(RecordedRun *run);

/* Asks the simulation to run toward `step`, and collects frames for about `seconds` at most. */
void recorded_run_advance(RecordedRun *run, int step, double seconds);
/* True if frames have been requested that have not arrived yet. */
bool recorded_run_is_busy(const RecordedRun *run);
/* True while the simulation is recomputing steps that the history already holds. */
bool recorded_run_is_replaying(const RecordedRun *run);
/* Returns NULL if the run has not failed. */
const Failure *recorded_run_failure(const RecordedRun *run);

/* The furthest step that has been computed or requested. An input at this step needs no replay. */
int recorded_run_furthest_step(const RecordedRun *run);
/* True if inputs have been recorded that take effect later than this step. */
bool recorded_run_has_inputs_after(const RecordedRun *run, int step);
/* An input before the furthest step, or before another input, discards everything that came after it. In that
 * case, its step must be that of a frame in the history. */
void recorded_run_add_input(RecordedRun *run, Input input);
Experiment recorded_run_experiment_at(const RecordedRun *run, int step);
/* True if there is a reference, and the user has done nothing that would make the run differ from it. */
bool recorded_run_is_comparable(const RecordedRun *run);

#endif
