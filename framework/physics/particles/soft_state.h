/* What a world keeps for its soft bodies. The rest of the engine needs to know no more of them than this. */
#ifndef PHYSICS_PARTICLES_SOFT_STATE_H
#define PHYSICS_PARTICLES_SOFT_STATE_H

#include "physics/array.h"
#include "physics/inspect.h"

typedef struct SoftBody SoftBody; /* soft_body.h */
typedef struct BodyPath BodyPath; /* obstacles.h */
typedef struct Obstacle Obstacle; /* obstacles.h */

typedef struct Obstacles {
    ARRAY(BodyPath) paths; /* indexed by the bodies' slots */
    ARRAY(Obstacle) list;
    float fraction_left; /* of the step, after this substep */
} Obstacles;

typedef struct SoftBodies {
    HkParticleHooks hooks;
    ARRAY(SoftBody) slots; /* includes freed ones */
    int count;             /* how many exist */
    Obstacles obstacles;
} SoftBodies;

/* soft_life_cycle.c */
void hk_free_soft_bodies(HkWorld *world);
/* views.c. Adds the energy and momentum of all the soft bodies. */
void hk_add_soft_totals(const HkWorld *world, HkTotals *totals);

#endif
