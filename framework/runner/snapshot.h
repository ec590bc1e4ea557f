/* Sending the current state of the world to the host, as a frame. */
#ifndef RUNNER_SNAPSHOT_H
#define RUNNER_SNAPSHOT_H

#include <hooke/scene.h>

/* `step` is the number of steps taken so far. */
void snapshot_send(HkWorld *world, const HkScene *scene, int step);

#endif
