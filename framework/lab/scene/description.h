/* Asking a scene's own code what it is. */
#ifndef LAB_SCENE_DESCRIPTION_H
#define LAB_SCENE_DESCRIPTION_H

#include "lab/failure.h"
#include "lab/scene/catalogue.h"

/* Compiles `scene->file` and fills in the rest from its hk_scene. On a failure the scene stays as it was. */
bool describe_scene(Workbench *bench, Scene *scene, Failure *failure);

#endif
