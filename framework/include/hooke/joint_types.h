/* The data that the hooks of sheet 10 work on. The conventions are those of hooke/types.h. */
#ifndef HOOKE_JOINT_TYPES_H
#define HOOKE_JOINT_TYPES_H

#include <hooke/types.h>

/* A ball joint as the solver sees it: a point of a and a point of b, the anchors, which must stay together.
 * It is worked out once and used by every pass of a step. */
typedef struct HkBallJoint {
    vec3s offset_a; /* m, from a's centre to a's anchor */
    vec3s offset_b; /* m, from b's centre to b's anchor */
    vec3s gap;      /* m, from a's anchor to b's; 0 while the joint is closed */
    mat3s mass;     /* kg, the effective mass matrix of the two anchors */
    vec3s impulse;  /* N s, the accumulated impulse: the running total given to b in this step */
} HkBallJoint;

/* How a hinge sits in one of its bodies. Both directions have length 1 and are in that body's own axes. */
typedef struct HkHingeFrame {
    vec3s axle; /* the direction about which the hinge turns */
    vec3s mark; /* at right angles to the axle, like the hand of a clock */
} HkHingeFrame;

/* In the world, the two axles should point the same way. Where the two marks do too, the angle is 0. */
typedef struct HkHinge {
    HkHingeFrame on_a;
    HkHingeFrame on_b;
} HkHinge;

/* The one direction about which a hinge may turn, and the two about which it may not. All have length 1. */
typedef struct HkHingeAxes {
    vec3s free;      /* a's axle */
    vec3s locked[2]; /* a's mark, and then that mark after a quarter turn about a's axle */
    float tilt[2];   /* how far b is turned out of line about each locked axis; in rad, while it is small */
} HkHingeAxes;

/* One way in which b can move relative to a, such as turning about a hinge or moving along a slider. The
 * engine has reduced it to four numbers, so it behaves like a single mass on a line. For a row that turns,
 * the units are rad, rad/s, kg m^2 and N m s, and its forces are torques. */
typedef struct HkJointRow {
    float position; /* m, at the start of the step */
    float speed;    /* m/s, how fast the position grows. The accumulated impulse has acted on it already */
    float mass;     /* kg, above 0: the effective mass, which is the impulse that adds 1 m/s to the speed */
    float impulse;  /* N s, the accumulated impulse: the running total that it has been given in this step */
} HkJointRow;

/* The spring and the damper of a soft constraint. For a row that turns, the units are N m/rad and N m s/rad.
 */
typedef struct HkSoftness {
    float stiffness; /* N/m, 0 or more */
    float damping;   /* N s/m, 0 or more */
} HkSoftness;

#endif
