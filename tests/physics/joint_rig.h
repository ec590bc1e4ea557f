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

/* The worst figures of several ragdolls' falls. Start with zeros. */
typedef struct Falls {
    double gap;         /* m, of any joint */
    double above_start; /* the energy above that at the start, as a fraction of it */
    double rise;        /* likewise, above the lowest so far */
    double longest;     /* s, until the head sleeps */
} Falls;

/* Runs the ragdoll's world until it sleeps, or for 20 s. */
void follow_fall(Falls *falls, HkBodyId head);
/* The ragdolls must have stayed whole, gained no energy, and gone to sleep. `what` names the first figure. */
void assert_falls_are_sound(const char *what, const Falls *falls);

#endif
