/* The scene in which students build something of their own. Every handout has it, from sheet 1 on.
 *
 * Students edit that file, so it has to stay the same from one handout to the next. Its sheet therefore comes
 * from a small header beside it, which each handout writes anew. */
#ifndef GRADING_HANDOUT_OWN_SCENE_H
#define GRADING_HANDOUT_OWN_SCENE_H

#include "course/scene.h"
#include "grading/handout/handout_plan.h"
#include "grading/handout/manifest.h"

#define OWN_SCENE "scenes/26_your_own.c"

/* False if the instructor has given the scene another sheet. It is then handed out like any other scene. */
bool is_own_scene(const Scene *scene);
/* `sheet` is the latest one in the handout. */
void add_own_scene(Manifest *manifest, const HandoutPlan *plan);

#endif
