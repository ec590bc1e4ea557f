/* How a scene ran on the solutions: the samples in recorded/scenes/NN.run.
 *
 * A sample is a whole Frame but for its contacts, with lengths rounded to 0.1 mm. */
#ifndef LAB_SCENE_REFERENCE_H
#define LAB_SCENE_REFERENCE_H

#include "lab/frame.h"
#include "lab/scene/catalogue.h"

typedef struct Reference {
    int steps_per_sample;
    double seconds_per_sample;
    LIST(Frame) samples; /* from time 0 to the scene's duration; their energy and momentum are the curves */
} Reference;

/* Fails, saying why, where the scene has no reference, was edited since, or the file is damaged.
 * The reference is then empty, and may still be freed. */
bool reference_load(Reference *reference, const Course *course, const Scene *scene, Problem *problem);
void reference_free(Reference *reference);

/* s, the time of the last sample. */
double reference_duration(const Reference *reference);
/* Sets `frame` (zeros, or one to reuse) to the moment `time`, between two samples; past the end, the last. */
void reference_frame(const Reference *reference, double time, Frame *frame);
/* The sample that was taken at `time`, or NULL if it falls between two or past the end. */
const Frame *reference_sample_at(const Reference *reference, double time);

#endif
