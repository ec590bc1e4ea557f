/* The data behind the plots: energy, momentum and distance from the reference, over time. */
#ifndef RENDER_CURVES_H
#define RENDER_CURVES_H

#include "course/play/plot_choice.h"

/* The values of all plots at one time. A value that is not available is NaN. */
typedef struct PlotSample {
    double time; /* s */
    float yours[PLOT_COUNT];
    float reference[PLOT_COUNT];
} PlotSample;

/* A zeroed Curves is empty. */
typedef struct Curves {
    LIST(PlotSample) samples; /* in order of time */
    double duration;          /* s; the time axis is at least this long */
    float tolerance;          /* m; drawn as a dashed line in the distance plot, unless it is 0 */
    bool is_solution;         /* whether the legend says "solution" instead of "yours" */
} Curves;

/* Adds a sample for `frame`. `reference` is the reference's frame at the same time, or NULL, and `distance`
 * is how far apart the two are, in m. If time has gone backwards, the later samples are dropped. */
void curves_add(Curves *curves, const Frame *frame, const Frame *reference, float distance);
/* Frees the samples, and leaves the other fields as they are. */
void curves_free(Curves *curves);

#endif
