/* Pushing and dragging a body with the mouse.
 *
 * Both functions may call a student's hook, so call them between watchdog_enter() and watchdog_leave(). They
 * do nothing to a body that is fixed or no longer exists. */
#ifndef RUNNER_SCENE_MOUSE_SPRING_H
#define RUNNER_SCENE_MOUSE_SPRING_H

#include "course/play/input.h"

#include <hooke/hooke.h>

/* Changes the velocity of the gripped point by `change`, in m/s. */
void mouse_spring_push_body(HkWorld *world, int sheet, Grip grip, vec3s change);
/* Pulls the gripped point toward `target` for the length of one step. */
void mouse_spring_drag_body(HkWorld *world, int sheet, Grip grip, vec3s target);

#endif
