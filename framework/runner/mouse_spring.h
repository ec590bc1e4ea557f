/* The user's hand in the world. It may call a student's hook, so it belongs inside the guard. */
#ifndef RUNNER_MOUSE_SPRING_H
#define RUNNER_MOUSE_SPRING_H

#include "course/experiment.h"

#include <hooke/hooke.h>

/* Changes the velocity of the gripped point. */
void hand_push(HkWorld *world, int sheet, Grip grip, vec3s change);
/* One step's pull on the gripped point, toward `target`. */
void hand_pull(HkWorld *world, int sheet, Grip grip, vec3s target);

#endif
