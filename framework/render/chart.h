/* A line chart of one quantity over time, with the same quantity of the ghost behind it. */
#ifndef RENDER_CHART_H
#define RENDER_CHART_H

#include "base/memory.h"
#include "render/canvas.h"

/* A value that is not available is NaN. */
typedef struct ChartPoint {
    double time; /* s */
    float yours, ghost;
} ChartPoint;

typedef struct Chart {
    char title[96];
    const char *unit;
    const char *your_name, *ghost_name; /* for the legend */
    double min_span; /* of the value axis, so that rounding errors are not magnified to fill the chart */
    bool includes_zero;
    bool shows_range;        /* it states the lowest and the highest value */
    float tolerance;         /* drawn as a dashed line, unless it is 0 */
    double duration;         /* s; the time axis is at least this long */
    LIST(ChartPoint) points; /* in order of time */
} Chart;

/* Draws a panel with a title, axes and the curves. It reads off the values at the time `now` or, if `pointer`
 * is over the curves, at the time that it points to. The area should be at least about 200 by 110 points. */
void chart_draw(Canvas *canvas, Rect area, const Chart *chart, double now, Point pointer);
/* The part of the area that lies inside the axes. */
Rect chart_box(Rect area);
void chart_free(Chart *chart);

#endif
