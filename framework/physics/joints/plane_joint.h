/* The plane joint, which holds a body in the plane z = 0 and can drive it with three motors. */
#ifndef PHYSICS_JOINTS_PLANE_JOINT_H
#define PHYSICS_JOINTS_PLANE_JOINT_H

#include "physics/bodies/body.h"

typedef struct PlaneJoint {
    Body *body;
    HkPlaneJoint motors;
    vec3s forces; /* what the motors x, y and angle gave in the last substep (N, N and N m), for warm starting
                   */
} PlaneJoint;

typedef struct PlaneJoints {
    ARRAY(PlaneJoint) all;
    ARRAY(PlaneJoint *) active; /* those whose bodies move in this step; it always has room for all of them */
} PlaneJoints;

/* Removes the body's plane joint, if it has one. */
void hk_free_plane_joint_of(HkWorld *world, Body *body);
/* True if a motor is trying to move the body. A motor with a target speed of 0 is only a brake. */
bool hk_has_running_motor(const HkWorld *world, const Body *body);

#endif
