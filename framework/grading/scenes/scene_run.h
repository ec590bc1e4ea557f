/* A run of a scene on somebody's code, kept as frames at regular times. */
#ifndef GRADING_SCENES_SCENE_RUN_H
#define GRADING_SCENES_SCENE_RUN_H

#include "base/text.h"
#include "course/failure.h"
#include "course/frame.h"

/* All zeros is an empty run. */
typedef struct SceneRun {
    LIST(Frame) samples; /* from time 0, without contacts; they stop early at a failure or an explosion */
    bool exploded;       /* its bodies flew apart, or a NaN appeared */
    Failure failure;
    bool ran_stub; /* some hook ran HK_TODO() */
} SceneRun;

void scene_run_free(SceneRun *run);

#define SCENE_RUN_UNIT 1e-3 /* a stored run's numbers are multiples of this */

/* The format of a stored run, which report/script/player/load_run.ts reads too. It keeps what is
 * needed to draw and compare the samples, to the nearest millimetre. */
void scene_run_encode(const SceneRun *run, Text *bytes);
/* Leaves the run empty if the bytes are damaged or of a newer version. */
bool scene_run_decode(SceneRun *run, const Text *bytes);

#endif
