/* The ways in which a user can change a running scene: other settings, and grabbing a body. */
#ifndef COURSE_EXPERIMENT_H
#define COURSE_EXPERIMENT_H

#include <hooke/types.h>

/* Settings that replace the scene's own. All zeros runs the scene as it was written. */
typedef struct Experiment {
    float dt;   /* s, the length of a step */
    int passes; /* of the solver in each step */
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

/* The place on a body where the user has grabbed it. */
typedef struct Grip {
    int body;    /* its FrameBody.id */
    vec3s point; /* m, in the body's own coordinates */
} Grip;

/* Whether an off-centre push makes a body spin in that sheet's scenes. On earlier sheets, bodies are point
 * masses. */
static inline bool sheet_has_torque(int sheet)
{
    const int rotation_sheet = 6;
    return sheet >= rotation_sheet;
}

#endif
