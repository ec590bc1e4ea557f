/* Turning the world into a frame, and sending it. */
#ifndef LAB_RUNNER_SNAPSHOT_H
#define LAB_RUNNER_SNAPSHOT_H

#include <hooke/scene.h>

void snapshot_send(HkWorld *world, const HkScene *scene, int step);

#endif
