/* Distance constraints: ropes and rods as the solver sees them. See distance.c. */
#ifndef PHYSICS_JOINTS_DISTANCE_H
#define PHYSICS_JOINTS_DISTANCE_H

#include "physics/joints/link.h"
#include "physics/solver/row.h"

/* A rod, or a rope that is taut or could become taut in this step. The row's normal points from b's end to
 * a's, so a positive impulse pulls, and its depth is how far the link is overstretched. */
typedef struct DistanceConstraint {
    Body *a;
    Body *b;
    Link *link;
    bool linear_only;    /* it is tied to the centres */
    bool two_sided;      /* it is a rod */
    RowSide loaded_side; /* of a rod */
    Row row;
} DistanceConstraint;

/* Rebuilt in every step. */
typedef ARRAY(DistanceConstraint) DistanceConstraints;

#endif
