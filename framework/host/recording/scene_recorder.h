/* Running a scene on the solutions, and keeping its samples. */
#ifndef HOST_RECORDING_SCENE_RECORDER_H
#define HOST_RECORDING_SCENE_RECORDER_H

#include "host/scenes/scene_list.h"

/* Writes recorded/scenes/NN.run. For a scene without a reference that is its description alone. */
bool record_scene(Host *solutions, const Scene *scene, Problem *problem);

#endif
