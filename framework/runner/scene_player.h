/* The one world of a runner that plays a scene. Each function answers the request of its name. */
#ifndef RUNNER_SCENE_PLAYER_H
#define RUNNER_SCENE_PLAYER_H

#include "runner/protocol.h"

void stage_describe(void);
void stage_watch(int from_step);
void stage_experiment(const Experiment *experiment);
void stage_frames(const FramesRequest *request);
void stage_drag(const BodyRequest *request);
void stage_push(const BodyRequest *request);

#endif
