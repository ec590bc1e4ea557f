/* Running a scene on the solutions, and keeping its samples. */
#ifndef LAB_RECORD_SCENE_RECORDER_H
#define LAB_RECORD_SCENE_RECORDER_H

#include "lab/scene/catalogue.h"

/* Writes recorded/scenes/NN.run. For a scene without a reference that is its description alone. */
bool record_scene(Workbench *solutions, const Scene *scene, Problem *problem);

#endif
