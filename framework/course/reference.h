/* How a scene ran on the solutions: the samples in recorded/scenes/NN.run.
 *
 * A sample is a whole Frame but for its contacts, with lengths rounded to 0.1 mm. */
#ifndef COURSE_REFERENCE_H
#define COURSE_REFERENCE_H

#include "course/frame.h"
#include "course/scene.h"

typedef struct Reference {
    int steps_per_sample;
    double seconds_per_sample;
    LIST(Frame) samples; /* from time 0 to the scene's duration; their energy and momentum are the curves */
} Reference;

void reference_free(Reference *reference);

/* s, the time of the last sample. */
double reference_duration(const Reference *reference);
/* Sets `frame` (zeros, or one to reuse) to the moment `time`, between two samples; past the end, the last. */
void reference_frame(const Reference *reference, double time, Frame *frame);
/* The sample that was taken at `time`, or NULL if it falls between two or past the end. */
const Frame *reference_sample_at(const Reference *reference, double time);

#endif
