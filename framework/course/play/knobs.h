/* A knob is a number that a scene lets the user change, such as a stiffness. See hk_knob(). */
#ifndef COURSE_PLAY_KNOBS_H
#define COURSE_PLAY_KNOBS_H

#include "base/text.h"

/* Every scene has this knob, besides its own. It is the length of a step. */
#define STEP_KNOB "dt"

enum {
    MAX_SCENE_KNOBS = 8,
    KNOB_NAME_SIZE = 24
};

typedef struct Knob {
    char name[KNOB_NAME_SIZE];
    char unit[16];
    float usual; /* the value with which the reference was recorded */
    float lowest, highest;
} Knob;

typedef struct Knobs {
    int count;
    Knob items[MAX_SCENE_KNOBS + 1];
} Knobs;

/* Whether the usual value lies in the range, and the name can be typed after --set. */
bool knob_is_valid(const Knob *knob);
/* Ignores the case of the letters. Returns NULL if there is no such knob. */
const Knob *knobs_find(const Knobs *knobs, const char *name);

/* Where the value lies on the knob's slider, from 0 to 1. A wide range has a logarithmic scale. */
float knob_position(const Knob *knob, float value);
/* The value at that position, rounded to a number that is easy to read. Near the usual value, it is that. */
float knob_value_at(const Knob *knob, float position);
/* Adds the value with its unit, such as "50 N/m" or "1/120 s". */
void knob_print_value(Text *text, const Knob *knob, float value);

#endif
