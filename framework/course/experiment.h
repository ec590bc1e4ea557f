/* The ways in which a user can change a running scene: other settings, and grabbing a body. */
#ifndef COURSE_EXPERIMENT_H
#define COURSE_EXPERIMENT_H

#include <hooke/types.h>

/* All zeros runs the scene as it was written. */
typedef struct Experiment {
    float dt; /* s */
    int passes;
    bool no_warm_start;
    bool explicit_euler;
    bool no_gravity;
} Experiment;

/* Whether it changes anything, so that the reference no longer applies. */
static inline bool experiment_is_set(const Experiment *experiment)
{
    return experiment->dt > 0 || experiment->passes > 0 || experiment->no_warm_start ||
           experiment->explicit_euler || experiment->no_gravity;
}

/* A place on a body. */
typedef struct Grip {
    int body;    /* its FrameBody.id */
    vec3s point; /* m, in its own coordinates */
} Grip;

/* Whether a push beside the centre turns the bodies of that sheet's scenes. */
static inline bool sheet_has_torque(int sheet)
{
    const int rotation_sheet = 6;
    return sheet >= rotation_sheet;
}

#endif
