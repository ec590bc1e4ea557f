/* Running a scene, and keeping samples of it. */
#ifndef GRADING_SCENES_RECORD_RUN_H
#define GRADING_SCENES_RECORD_RUN_H

#include "grading/scenes/pictured_scene.h"
#include "host/host.h"

/* Runs `pictured->scene` on the solutions, and fills in the reference and the fields that describe it. If
 * this returns false, the reference has the failure. */
bool record_reference(Host *solutions, PicturedScene *pictured);

/* Runs the scene on the host's code, and samples it at the same times as the reference. A failure of the code
 * is noted in the run, so this fails only if the machine does. Free the run in either case. */
bool record_run(Host *host, const PicturedScene *pictured, SceneRun *run, Problem *problem);

/* Makes the host's scenes run the task's stub in place of its file, or undoes that. */
void use_stub(Host *host, const Task *task, bool wanted);

#endif
