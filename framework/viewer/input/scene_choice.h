/* Choosing the scene that the viewer shows. */
#ifndef VIEWER_INPUT_SCENE_CHOICE_H
#define VIEWER_INPUT_SCENE_CHOICE_H

#include "viewer/state.h"

/* Call this before the playback starts another run. */
void viewer_leave_run(Viewer *viewer);
/* Starts the scene. If it is the one that is already shown, the camera stays where it is. */
void viewer_load_scene(Viewer *viewer, const Scene *scene);
/* Starts the current scene again from time 0, without the user's inputs. Its knobs stay as they are. */
void viewer_reset_scene(Viewer *viewer);
/* If there is no scene with that number, this shows a notice instead. */
void viewer_choose_scene(Viewer *viewer, int number);
/* Chooses the next scene if `direction` is 1, and the previous one if it is -1. */
void viewer_choose_next_scene(Viewer *viewer, int direction);
/* Chooses a scene by its number. Digits that are typed in quick succession make one number. */
void viewer_type_digit(Viewer *viewer, int digit);
/* Brings `viewer->scenes` up to date. */
void viewer_list_scenes(Viewer *viewer);

#endif
