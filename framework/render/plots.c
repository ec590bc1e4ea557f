/* Giving each chart its title, its unit and its points. */
#include "render/plots.h"

#include <stdio.h>

static const struct {
    const char *title, *unit;
    double min_span;
} TOTALS[PLOT_COUNT] = {
    {"Energy", "J", 0.01},
    {"Momentum", "kg m/s", 0.01},
    {"From the reference", "m", 0.001},
};

static Chart empty_chart(const Curves *curves, const char *unit, double min_span)
{
    return (Chart){.unit = unit,
                   .your_name = curves->is_solution ? "solution" : "yours",
                   .ghost_name = "reference",
                   .min_span = min_span,
                   .duration = curves->duration};
}

Chart plot_of_total(Plot plot, const Curves *curves)
{
    Chart chart = empty_chart(curves, TOTALS[plot].unit, TOTALS[plot].min_span);
    snprintf(chart.title, sizeof chart.title, "%s", TOTALS[plot].title);
    chart.includes_zero = plot != PLOT_ENERGY;
    chart.tolerance = plot == PLOT_DISTANCE ? curves->tolerance : 0;
    FOR_EACH (const PlotSample, sample, &curves->samples)
        LIST_ADD(&chart.points, (ChartPoint){sample->time, sample->yours[plot], sample->reference[plot]});
    return chart;
}

Chart plot_of_measurement(Measurement measurement, const Curves *curves)
{
    const Measure measure = measurement.measure;
    Chart chart = empty_chart(curves, measure_unit(measure), 0.01);
    snprintf(chart.title, sizeof chart.title, "%s%s%s: %s", measurement.body.name,
             measure == MEASURE_TENSION ? " to " : "", measurement.other.name, measure_name(measure));
    chart.includes_zero = measure == MEASURE_SPEED || measure == MEASURE_SPIN || measure == MEASURE_TENSION;
    chart.shows_range = true;
    return chart;
}
