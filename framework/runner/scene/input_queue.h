/* The user's inputs, which wait here until their step has come. */
#ifndef RUNNER_SCENE_INPUT_QUEUE_H
#define RUNNER_SCENE_INPUT_QUEUE_H

#include "course/play/input.h"

void input_queue_add(const Input *input);
/* Removes and returns the oldest input, or NULL if it is not due after that many steps. The input is valid
 * until the next one is added. */
const Input *input_queue_take(int steps_done);

#endif
