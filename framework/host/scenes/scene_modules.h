/* The modules that a scene runs on: its own first, then one for each task up to its sheet. */
#ifndef HOST_SCENES_SCENE_MODULES_H
#define HOST_SCENES_SCENE_MODULES_H

#include "host/compiling/build.h"
#include "host/scenes/scene_list.h"

/* `in_a_hurry` takes optimised hooks only where they are built already. */
void scene_modules_add(Build *build, const Scene *scene, bool in_a_hurry);
/* Adds an optimised module for each hook's that is not, if the host wants them. */
void scene_modules_add_optimised(Build *build);
/* For a finished build: false if a module failed. Adds the warnings that the student can act on. */
bool scene_modules_are_ready(const Build *build, Text *warnings, Failure *failure);

#endif
