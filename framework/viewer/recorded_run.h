/* A take is one run of a scene from its start: all that has been computed, and all that the user did.
 *
 * The simulation only goes forward. To change the past, it is started again and given the logged
 * inputs at their steps; a run is repeatable bit for bit, so it arrives at the very same state. */
#ifndef VIEWER_RECORDED_RUN_H
#define VIEWER_RECORDED_RUN_H

#include "checker/comparison.h"
#include "host/scenes/simulation.h"
#include "render/plots.h"
#include "viewer/history.h"

typedef enum InputKind {
    INPUT_EXPERIMENT,
    INPUT_DRAG,
    INPUT_RELEASE,
    INPUT_PUSH,
} InputKind;

typedef struct Input {
    InputKind kind;
    int step; /* it acts after the frame of this step */
    Experiment experiment;
    Grip grip;
    vec3s vector; /* m, a drag's target; or m/s, a push's change of velocity */
} Input;

/* What all takes of a scene share. It must outlive them. */
typedef struct RunSetup {
    Host *host;
    Scene scene;
    Experiment experiment; /* at the start */
    Reference reference;   /* empty where there is none */
} RunSetup;

/* All zeros may be freed. */
typedef struct Take {
    const RunSetup *script;
    Simulation *simulation;
    HkSettings settings; /* at the start; known once there is a frame */
    History history;
    Curves curves;
    Comparison comparison;
    LIST(Input) inputs; /* in order of step */
    size_t inputs_sent;
    int asked;    /* the step up to which the simulation was asked to run */
    int received; /* the step of its latest frame, or -1 */
} Take;

void take_start(Take *take, const RunSetup *script);
void take_free(Take *take);

/* Has the simulation run toward `step`, and spends at most about `seconds` on collecting frames. */
void take_run_to(Take *take, int step, double seconds);
/* Whether frames are on their way. */
bool take_is_busy(const Take *take);
/* Whether it is computing again what the history already holds. */
bool take_is_replaying(const Take *take);
/* NULL while all is well. */
const Failure *take_failure(const Take *take);

/* The earliest step at which an input changes nothing that was already computed or asked for. */
int take_head(const Take *take);
/* An input before the head throws away what came after it. Its step must then be a kept frame's. */
void take_add_input(Take *take, Input input);
Experiment take_experiment_at(const Take *take, int step);
/* Whether there is a reference, and nothing was done that the reference did not do. */
bool take_is_comparable(const Take *take);

#endif
