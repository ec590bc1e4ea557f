/* Sensors: bodies that stop nothing, but report which bodies enter and leave them. See sensors.c. */
#ifndef PHYSICS_QUERIES_SENSORS_H
#define PHYSICS_QUERIES_SENSORS_H

#include "physics/array.h"

#include <hooke/query.h>

/* A body that was inside a sensor during a step. This holds handles, because either body may be freed. */
typedef struct Visit {
    HkBodyId sensor;
    HkBodyId visitor;
    bool stays; /* it is still inside at the end of the step */
} Visit;

typedef ARRAY(Visit) VisitList;

typedef struct Sensors {
    bool any;                   /* the world has had a sensor; without one there is nothing to do */
    HkSensorFunction *function; /* may be NULL */
    void *user_data;
    VisitList visits;         /* of this step, sorted by the ids of their bodies */
    VisitList earlier_visits; /* of the step before, likewise */
} Sensors;

#endif
