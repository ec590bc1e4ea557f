/* An inspection looks inside the step that follows the moment at which the playback is paused.
 *
 * A plain run sends only whole steps. So a second simulation replays the run up to that moment, and then
 * takes one step with every phase reported. It is kept, which makes going on to the next step quick. */
#ifndef VIEWER_INSPECTION_INSPECTION_H
#define VIEWER_INSPECTION_INSPECTION_H

#include "viewer/playback/playback.h"

/* All zeros is closed. */
typedef struct Inspection {
    bool is_open;
    size_t phase; /* the index of the one to show; any larger number means the last */
    size_t call;  /* which of that phase's calls is shown in full */

    Simulation *simulation;
    bool is_ready; /* the simulation's step record is complete, and is of the moment that is shown */
    /* What that record is of. */
    unsigned run_version;
    int step; /* the number of steps before it */
    int body;
} Inspection;

/* Call this in every round of the loop. It follows the playback, and closes when that plays. `body` is the id
 * of the body whose calls are wanted, or 0. Returns whether anything has changed. */
bool inspection_update(Inspection *inspection, const Playback *playback, int body, double timeout);
/* Pauses the playback. If that shows a NaN, it goes back to look into the step that made it. */
void inspection_open(Inspection *inspection, Playback *playback);
void inspection_close(Inspection *inspection);

/* True while it is waiting for its simulation. */
bool inspection_is_busy(const Inspection *inspection);
/* These two return NULL unless the inspection is ready and has at least one phase. */
const StepRecord *inspection_record(const Inspection *inspection);
const Phase *inspection_phase(const Inspection *inspection);

/* Goes to the next phase if `direction` is 1, or to the one before if it is -1. At either end of the step, it
 * moves the playback on to the neighbouring step. */
void inspection_move(Inspection *inspection, Playback *playback, int direction);

#endif
