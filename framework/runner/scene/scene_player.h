/* Playing the scene that has been loaded. A new run takes a new runner, so that the scene's static variables
 * start from zero.
 *
 * Each function answers one of the requests in protocol.h. */
#ifndef RUNNER_SCENE_SCENE_PLAYER_H
#define RUNNER_SCENE_SCENE_PLAYER_H

#include "runner/protocol.h"

void scene_player_describe(void);
void scene_player_watch_for_nan(int from_step);
/* Builds the world, and must come before the functions below. */
void scene_player_start(const Experiment *chosen);
void scene_player_send_frames(const FramesRequest *request);
void scene_player_send_phases(int body);

#endif
