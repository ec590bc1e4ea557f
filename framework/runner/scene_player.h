/* Playing the scene that has been loaded. A runner has only one world, so restarting takes a new runner.
 *
 * Each function answers one of the requests in protocol.h. */
#ifndef RUNNER_SCENE_PLAYER_H
#define RUNNER_SCENE_PLAYER_H

#include "runner/protocol.h"

void scene_player_describe(void);
void scene_player_watch_for_nan(int from_step);
/* The first call builds the world, and must come before any of the functions below. */
void scene_player_set_experiment(const Experiment *experiment);
void scene_player_send_frames(const FramesRequest *request);
void scene_player_drag(const BodyRequest *request);
void scene_player_push(const BodyRequest *request);

#endif
