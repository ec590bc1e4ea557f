/* The row of plots below the scene: first the user's measurements, and then the totals that there is room
 * for. Pointing at a plot reads off its values, and clicking goes to that moment. */
#include "viewer/panels/panels.h"

#include "viewer/ghost.h"

/* In points. */
#define MIN_PLOT_WIDTH 210.0f
#define GAP 8.0f
#define CLOSE_BUTTON_SIZE 16.0f

static Chart chart_of_measurement(const Viewer *viewer, Measurement measurement)
{
    const RecordedRun *run = &viewer->playback.run;
    Chart chart = plot_of_measurement(measurement, &run->curves);
    FOR_EACH (const Frame, frame, &run->history.frames)
        LIST_ADD(&chart.points, (ChartPoint){frame->time, measurement_value(measurement, frame),
                                             ghost_value(viewer, measurement, frame)});
    return chart;
}

static Chart chart_of_total(const Viewer *viewer, Plot plot)
{
    Chart chart = plot_of_total(plot, &viewer->playback.run.curves);
    if (plot == PLOT_DISTANCE || !kept_run_exists(&viewer->kept_run))
        return chart;
    FOR_EACH (ChartPoint, point, &chart.points) {
        const Frame *kept = kept_run_frame(&viewer->kept_run, point->time);
        point->ghost = kept == NULL          ? NAN
                       : plot == PLOT_ENERGY ? kept->energy
                                             : glms_vec3_norm(kept->momentum);
    }
    return chart;
}

static void draw_and_free(Viewer *viewer, Rect area, Chart chart)
{
    Widgets *widgets = &viewer->widgets;
    chart.duration = timeline_duration(viewer);
    chart.ghost_name = ghost_name(viewer);
    chart_draw(widgets->canvas, area, &chart, playback_frame(&viewer->playback)->time, widgets->pointer);
    widgets_add_hit_area(widgets, chart_box(area), (Action){DO_SCRUB, 0});
    chart_free(&chart);
}

/* Unless the user has named some totals, a measurement gets only the energy beside it, and so more room. */
static bool wants_total(const Viewer *viewer, Plot plot)
{
    const PlotChoice *choice = &viewer->plots;
    if (plot == PLOT_DISTANCE && !(viewer->playback.run.curves.tolerance > 0))
        return false;
    if (plot_choice_count(choice) > choice->measurements.count)
        return choice->totals[plot];
    return choice->measurements.count == 0 || (plot == PLOT_ENERGY && !viewer->is_embedded);
}

static Rect cut_area(Rect *rest, int plots_left)
{
    return rect_inset(rect_cut_left(rest, floorf(rest->width / (float)plots_left)), GAP / 2);
}

void plots_panel_draw(Viewer *viewer)
{
    const Measurements *measurements = &viewer->plots.measurements;
    Rect rest = rect_inset(viewer->layout.plots, GAP / 2);
    int wanted = measurements->count;
    for (Plot plot = 0; plot < PLOT_COUNT; plot++)
        wanted += wants_total(viewer, plot);
    /* What the user has asked for is shown however little room there is. */
    int left = (int)fminf((float)wanted,
                          fmaxf((float)plot_choice_count(&viewer->plots), rest.width / MIN_PLOT_WIDTH));

    widgets_add_hit_area(&viewer->widgets, viewer->layout.plots, (Action){DO_NOTHING, 0});
    for (int i = 0; i < measurements->count; i++) {
        const Rect area = cut_area(&rest, left--);
        draw_and_free(viewer, area, chart_of_measurement(viewer, measurements->items[i]));
        const Rect corner = {area.x + 3, area.y + area.height - CLOSE_BUTTON_SIZE - 3, CLOSE_BUTTON_SIZE,
                             CLOSE_BUTTON_SIZE};
        widgets_close_button(&viewer->widgets, corner, (Action){DO_CLOSE_PLOT, i});
    }
    for (Plot plot = 0; plot < PLOT_COUNT && left > 0; plot++)
        if (wants_total(viewer, plot))
            draw_and_free(viewer, cut_area(&rest, left--), chart_of_total(viewer, plot));
}
