/* The modules that a scene runs on: its own first, then one for each task up to its sheet. */
#ifndef HOST_SCENES_SCENE_MODULES_H
#define HOST_SCENES_SCENE_MODULES_H

#include "host/compiling/build.h"
#include "host/scenes/scene_list.h"

/* With `quick_start`, a task's optimised module is used only if it is in the cache already, because an
 * unoptimised one compiles sooner. */
void scene_modules_add(Build *build, const Scene *scene, bool quick_start);
/* Adds an optimised version of each task's module that lacks one, if the toolchain optimises scenes. */
void scene_modules_add_optimised(Build *build);
/* Call this once the build has finished. It returns false if a module failed, and adds the warnings that the
 * student can do something about. */
bool scene_modules_are_ready(const Build *build, Text *warnings, Failure *failure);

#endif
