/* Collecting what the scene's `sketch` function draws. This defines hk_sketch_line() and its relatives. */
#ifndef RUNNER_SCENE_SKETCH_H
#define RUNNER_SCENE_SKETCH_H

#include "course/frame.h"

#include <hooke/scene.h>

/* Replaces the frame's marks, texts and display with those that the scene asks for now. */
void sketch_collect(const HkWorld *world, const HkScene *scene, Frame *frame);

#endif
