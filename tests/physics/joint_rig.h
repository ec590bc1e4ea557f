/* Helpers for the tests of joints. */
#ifndef PHYSICS_JOINT_RIG_H
#define PHYSICS_JOINT_RIG_H

#include "../../scenes/sheet10_ragdoll.h"
#include "rig.h"

#include <hooke/sheet10/hooks.h>

extern const HkJointHooks joint_answers;

/* Gives the world the solutions of sheet 10, and returns it. */
HkWorld *with_joints(HkWorld *world);
/* m, the widest gap between the two anchors of any ball joint, hinge or weld. */
float widest_gap(const HkWorld *world);
/* Adds a floor, and ten steps that lead down along z from a height of 2 m. */
void add_stairs(HkWorld *world, HkMaterial material);

#endif
