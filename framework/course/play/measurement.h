/* A measurement is one number that can be read off every frame of a run, such as the height of a body. */
#ifndef COURSE_PLAY_MEASUREMENT_H
#define COURSE_PLAY_MEASUREMENT_H

#include "base/text.h"
#include "course/frame.h"

typedef enum Measure {
    MEASURE_HEIGHT,
    MEASURE_SPEED,
    MEASURE_SPIN,
    MEASURE_X,
    MEASURE_Z,
    MEASURE_BOTTOM, /* the height of its lowest point */
    MEASURE_TOP,
    MEASURE_TENSION, /* of a link; all the others are of a body */
    MEASURE_COUNT
} Measure;

/* Two bodies may have one name, and an id goes to another body when a scene is edited or restarts. So a body
 * is known by both: by its id for as long as that has its name, and otherwise by its name. */
typedef struct MeasuredBody {
    int id;
    char name[32];
} MeasuredBody;

typedef struct Measurement {
    Measure measure;
    MeasuredBody body;
    MeasuredBody other; /* at the link's other end; all zeros unless it is a tension */
} Measurement;

enum {
    MAX_MEASUREMENTS = 4
};

typedef struct Measurements {
    int count;
    Measurement items[MAX_MEASUREMENTS];
} Measurements;

/* Such as "height", and "m". */
const char *measure_name(Measure measure);
const char *measure_unit(Measure measure);

/* `body` and `other` are ids in that frame. `other` is 0 unless it is a tension. */
Measurement measurement_of(Measure measure, const Frame *frame, int body, int other);
/* NaN if the frame lacks the body or the link. */
float measurement_value(Measurement measurement, const Frame *frame);
/* The same in another run's frame, which may be a reference's. `frame` says which link is meant. */
float measurement_value_in_ghost(Measurement measurement, const Frame *frame, const Frame *ghost);

/* Reads "height:ball2" or "tension:ball0-ball2", and looks the names up in the frame. */
bool measurement_parse(Measurement *measurement, const char *text, const Frame *frame, Problem *problem);
/* Adds it in that same form. */
void measurement_print(Text *text, Measurement measurement);

bool measurements_contain(const Measurements *measurements, Measurement measurement);
/* Adds the measurement, or removes it if it is there already. If they are full, the oldest makes room. */
void measurements_toggle(Measurements *measurements, Measurement measurement);

#endif
