/* Comparing a run with its reference, or with another run, over the whole time up to the scene's horizon. */
#ifndef GRADING_SCENES_COMPARE_RUNS_H
#define GRADING_SCENES_COMPARE_RUNS_H

#include "grading/results/scene_marks.h"
#include "grading/scenes/pictured_scene.h"

/* Fills in everything but the blame and the hash. */
SceneMarks judge_run(const PicturedScene *pictured, const SceneRun *run);

/* Whether the two runs end in the same way, and stay within the scene's tolerance of each other. Explosions
 * are compared only until they are obvious, because from then on they magnify every rounding error. */
bool runs_move_alike(const PicturedScene *pictured, const SceneRun *a, const SceneRun *b);

#endif
