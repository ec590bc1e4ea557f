/* A run that the user has kept, to compare later runs with. It takes the reference's place as the ghost. */
#ifndef VIEWER_PLAYBACK_KEPT_RUN_H
#define VIEWER_PLAYBACK_KEPT_RUN_H

#include "viewer/playback/recorded_run.h"

/* All zeros is no run. */
typedef struct KeptRun {
    History history;
    double dt; /* s, the length of its steps */
} KeptRun;

/* Copies the frames that the run has computed so far. */
void kept_run_copy(KeptRun *kept, const RecordedRun *run);
bool kept_run_exists(const KeptRun *kept);
/* The frame nearest to that time, or NULL if the kept run has ended by then. */
const Frame *kept_run_frame(const KeptRun *kept, double time);
void kept_run_free(KeptRun *kept);

#endif
