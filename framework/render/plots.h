/* The charts that Hooke can show: the totals of a whole scene, and measurements of one body or link. */
#ifndef RENDER_PLOTS_H
#define RENDER_PLOTS_H

#include "render/chart.h"
#include "render/curves.h"

/* Release the charts with chart_free(). */
Chart plot_of_total(Plot plot, const Curves *curves);
/* The chart starts without points. It takes its duration from `curves`. */
Chart plot_of_measurement(Measurement measurement, const Curves *curves);

#endif
