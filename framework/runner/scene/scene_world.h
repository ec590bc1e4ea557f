/* Making the world in which a scene runs, with the hooks of the sheets that the scene uses. */
#ifndef RUNNER_SCENE_SCENE_WORLD_H
#define RUNNER_SCENE_SCENE_WORLD_H

#include "course/sheet_set.h"

#include <hooke/scene.h>

/* It is empty if the scene names a sheet that cannot exist. */
SheetSet sheets_used_by(const HkScene *scene);
/* NULL if the scene's sheet is invalid, or memory runs out. */
HkWorld *scene_world_new(const HkScene *scene);

#endif
