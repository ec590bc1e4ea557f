/* Turning the world into a frame, and sending it. */
#ifndef RUNNER_SNAPSHOT_H
#define RUNNER_SNAPSHOT_H

#include <hooke/scene.h>

void snapshot_send(HkWorld *world, const HkScene *scene, int step);

#endif
