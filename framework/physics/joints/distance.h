/* Distance constraints: ropes and rods as the solver sees them. See distance.c. */
#ifndef PHYSICS_JOINTS_DISTANCE_H
#define PHYSICS_JOINTS_DISTANCE_H

#include "physics/joints/link.h"
#include "physics/solver/row.h"

/* A rod or a rope. The row's normal points from b's end to
 * a's, so a positive impulse pulls, and its depth is how far the link is overstretched. */
typedef struct DistanceConstraint {
    Body *a;
    Body *b;
    Link *link;
    bool linear_only; /* it is tied to the centres */
    bool slack;       /* it is a rope that is not expected to become taut in this substep, and has no row */
    bool at_ease;     /* as in its link; it is then aimed only once, and solved in every other pass */
    bool two_sided;   /* it is a rod */
    RowSide loaded_side; /* of a rod */
    float settled_speed; /* m/s, SETTLED_SPEED for its length */
    float slack_speed;   /* m/s, 0 or less: how fast a rope may pay out to take up its slack */
    float first_target;  /* m/s, its target speed before the passes */
    float per_length;    /* s/m, the substep divided by its length */
    Row row;
} DistanceConstraint;

/* Rebuilt in every substep. */
typedef ARRAY(DistanceConstraint) DistanceConstraints;

#endif
