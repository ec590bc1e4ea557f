/* Getting a scene's description (its title, sheet, camera and so on) from the scene's own code. */
#ifndef HOST_SCENES_DESCRIPTION_H
#define HOST_SCENES_DESCRIPTION_H

#include "course/failure.h"
#include "host/scenes/scene_list.h"

/* Compiles `scene->file` and fills in the other fields from its hk_scene. On failure, nothing changes. */
bool describe_scene(Host *host, Scene *scene, Failure *failure);

#endif
