/* The scenes in scenes/, and what each says of itself.
 *
 * A description comes from the recording or the cache; only a new or edited scene is compiled for it. */
#ifndef HOST_SCENES_SCENE_LIST_H
#define HOST_SCENES_SCENE_LIST_H

#include "course/scene.h"
#include "host/host.h"

/* Adds them in order of number, without those of sheets that this copy lacks. Release with LIST_FREE. */
bool scene_list(Host *host, SceneList *scenes, Problem *problem);
/* Fails only if there is no such scene. Ask again after its file was saved. */
bool scene_find(Host *host, int number, Scene *scene, Problem *problem);

#endif
