/* Finding out which tasks keep a student's scene from matching its reference. */
#ifndef GRADING_SCENES_BLAME_H
#define GRADING_SCENES_BLAME_H

#include "grading/results/student_result.h"

/* Adds the task to `pictured->tasks`, by running the scene with the task's stub among the solutions. */
bool study_task_in_scene(Host *solutions, PicturedScene *pictured, const Task *task, Problem *problem);

/* Fills in `marks->blames` for a run that went wrong. It may run the scene again on `host`, which has the
 * student's code. Fails only if the machine does. */
bool find_blame(const StudentResult *result, Host *host, const PicturedScene *pictured, const SceneRun *run,
                SceneMarks *marks, Problem *problem);

#endif
