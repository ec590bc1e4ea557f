/* Copying the world's bodies, both rigid and soft, into a frame. */
#ifndef RUNNER_SCENE_WORLD_BODIES_H
#define RUNNER_SCENE_WORLD_BODIES_H

#include "course/frame.h"

#include <hooke/hooke.h>

/* Replaces the frame's bodies, particles and models. The host works out the models' bounding boxes. */
void world_bodies_copy(HkWorld *world, Frame *frame);

#endif
