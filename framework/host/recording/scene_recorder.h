/* Recording a scene's reference by running the scene on the solutions. */
#ifndef HOST_RECORDING_SCENE_RECORDER_H
#define HOST_RECORDING_SCENE_RECORDER_H

#include "host/scenes/scene_list.h"

/* Writes recorded/scenes/NN.run. If the scene asks for no comparison, the file holds only its description. */
bool record_scene(Host *solutions, const Scene *scene, Problem *problem);

#endif
