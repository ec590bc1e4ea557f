/* Curves over time: the student's, with the reference's beside it. */
#ifndef RENDER_PLOTS_H
#define RENDER_PLOTS_H

#include "course/frame.h"
#include "render/text/canvas.h"

typedef enum Plot {
    PLOT_ENERGY,
    PLOT_MOMENTUM, /* its size */
    PLOT_DISTANCE, /* from the reference */
    PLOT_COUNT
} Plot;

typedef struct PlotSample {
    double time;                 /* s */
    float yours[PLOT_COUNT];     /* NaN where there is no value */
    float reference[PLOT_COUNT]; /* likewise */
} PlotSample;

/* All zeros is empty. */
typedef struct Curves {
    LIST(PlotSample) samples; /* in order of time */
    double duration;          /* s, the least that the time axis shows */
    float tolerance;          /* m, marked in the plot of distance; 0 for no mark */
    bool is_solution;         /* which the key then says, in place of "yours" */
} Curves;

/* One word, as `--plots` takes it: "energy". */
const char *plot_name(Plot plot);

/* `reference` is the same moment or NULL, and `distance` how far `frame` is from it, in m.
 * An earlier frame forgets what came after it. */
void curves_add(Curves *curves, const Frame *frame, const Frame *reference, float distance);
/* Drops the samples and leaves the rest. */
void curves_free(Curves *curves);

/* A panel with title, axes and a cursor at `now`. It needs about 200 by 110 points. */
void plot_draw(Canvas *canvas, Rect area, Plot plot, const Curves *curves, double now);

#endif
