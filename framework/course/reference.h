/* A reference is a recording of how a scene runs on the solutions. A student's run is compared with it, and
 * the viewer draws it as the "ghost": a violet copy of the bodies that shows where they should be.
 *
 * It is a list of samples, taken at regular times. A sample is a Frame without its contacts, and with its
 * lengths rounded to 0.1 mm. The particles of a large soft body are rounded more; see run_file.c. */
#ifndef COURSE_REFERENCE_H
#define COURSE_REFERENCE_H

#include "course/frame.h"
#include "course/scene.h"

typedef struct Reference {
    int steps_per_sample;
    double seconds_per_sample;
    LIST(Frame) samples; /* from time 0 to the scene's duration; the plots show their energy and momentum */
} Reference;

void reference_free(Reference *reference);

/* The time of the last sample, in seconds. */
double reference_duration(const Reference *reference);
/* True if it has soft bodies. They take so much room that its samples are far apart, so that a frame between
 * two of them is only a rough guess. */
bool reference_is_sparse(const Reference *reference);
/* Sets `frame` to the state at `time`, interpolating between two samples if need be. Past the end, it gives
 * the last sample. `frame` must be all zeros, or a frame whose memory can be reused. */
void reference_frame(const Reference *reference, double time, Frame *frame);
/* Returns the sample that was taken at `time`, or NULL if that is between two samples or past the end. */
const Frame *reference_sample_at(const Reference *reference, double time);

#endif
