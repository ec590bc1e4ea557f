/* The keys and the mouse, as a game reads them through hooke/play.h. */
#ifndef RUNNER_SCENE_GAME_CONTROLS_H
#define RUNNER_SCENE_GAME_CONTROLS_H

#include "course/play/input.h"

/* Forgets which keys and buttons have only just been pressed or released. */
void game_controls_begin_step(void);
/* Takes an input of any kind. Returns true if it pressed or released a key or the button. */
bool game_controls_apply(const Input *input);

#endif
