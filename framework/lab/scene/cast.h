/* The modules that a scene runs on: its own first, then one for each task up to its sheet. */
#ifndef LAB_SCENE_CAST_H
#define LAB_SCENE_CAST_H

#include "lab/build.h"
#include "lab/scene/catalogue.h"

/* `in_a_hurry` takes optimised hooks only where they are built already. */
void cast_add(Build *build, const Scene *scene, bool in_a_hurry);
/* Adds an optimised module for each hook's that is not, if the workbench wants them. */
void cast_add_optimised(Build *build);
/* For a finished build: false if a module failed. Adds the warnings that the student can act on. */
bool cast_is_complete(const Build *build, Text *warnings, Failure *failure);

#endif
