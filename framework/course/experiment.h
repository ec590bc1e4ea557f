/* An experiment is the settings and knobs that the user has changed in a scene. */
#ifndef COURSE_EXPERIMENT_H
#define COURSE_EXPERIMENT_H

#include "course/play/knobs.h"

/* What a user may ask for. The range of steps, in s, is wider than that of the slider. */
#define MIN_EXPERIMENT_STEP 1e-5
#define MAX_EXPERIMENT_STEP 1.0
#define MAX_EXPERIMENT_PASSES 1000

typedef struct KnobSetting {
    char name[KNOB_NAME_SIZE];
    float value;
} KnobSetting;

/* All zeros runs the scene as it was written. */
typedef struct Experiment {
    float dt;   /* s, the length of a step */
    int passes; /* of the solver in each step */
    bool no_warm_start;
    bool explicit_euler;
    bool no_gravity;
    int knob_count; /* how many of the scene's own knobs are away from their usual values */
    KnobSetting knobs[MAX_SCENE_KNOBS];
} Experiment;

/* Whether it changes anything, so that the reference no longer applies. */
bool experiment_is_set(const Experiment *experiment);

float experiment_knob_value(const Experiment *experiment, const Knob *knob);
void experiment_turn_knob(Experiment *experiment, const Knob *knob, float value);
/* Takes a value for the knob of that name, whatever its range is. False if the name is too long, or if no
 * scene could have so many knobs. */
bool experiment_add_setting(Experiment *experiment, const char *name, float value);
/* Forgets the settings of any other knobs than these. Returns whether there were any. */
bool experiment_keep_only(Experiment *experiment, const Knobs *knobs);

/* Whether an off-centre push makes a body spin in that sheet's scenes. On earlier sheets, bodies are point
 * masses. */
static inline bool sheet_has_torque(int sheet)
{
    const int rotation_sheet = 6;
    return sheet >= rotation_sheet;
}

#endif
