/* While a game plays, it gets the letters, the digits, the arrows, the space bar and the left mouse button.
 * While it is paused, they are the viewer's again. */
#ifndef VIEWER_INPUT_GAME_INPUT_H
#define VIEWER_INPUT_GAME_INPUT_H

#include "viewer/state.h"

bool game_has_controls(const Viewer *viewer);
/* Returns true if the event was the game's, so that the viewer must not act on it. */
bool game_input_handle(Viewer *viewer, const Event *event);
/* Call this in every round of the loop, after the events. */
void game_input_update(Viewer *viewer);
/* Tells the game that no key and no button is being held any longer. */
void game_input_let_go(Viewer *viewer);

#endif
