/* Asking a scene's own code what it is. */
#ifndef HOST_SCENES_DESCRIPTION_H
#define HOST_SCENES_DESCRIPTION_H

#include "course/failure.h"
#include "host/scenes/scene_list.h"

/* Compiles `scene->file` and fills in the rest from its hk_scene. On a failure the scene stays as it was. */
bool describe_scene(Host *host, Scene *scene, Failure *failure);

#endif
