/* The scenes in scenes/, and their descriptions.
 *
 * A description normally comes from the scene's recording or from the cache. Only a new or edited scene has
 * to be compiled to get one. */
#ifndef HOST_SCENES_SCENE_LIST_H
#define HOST_SCENES_SCENE_LIST_H

#include "course/scene.h"
#include "host/host.h"

/* Adds the scenes in order of number, except those of sheets that this copy lacks. Free the list with
 * LIST_FREE. */
bool scene_list(Host *host, SceneList *scenes, Problem *problem);
/* Fails if no file has that number, if two files have it, or if this copy lacks the scene's sheet. A scene
 * that does not compile is still found, with `broken` set. Call it again after the scene's file has been
 * saved. */
bool scene_find(Host *host, int number, Scene *scene, Problem *problem);
/* The same for a file's name, such as "100_golf.c" or just "golf". This also finds a scene of the course
 * whose number one of the user's has taken, which the two functions above leave out. */
bool scene_find_by_name(Host *host, const char *name, Scene *scene, Problem *problem);

#endif
