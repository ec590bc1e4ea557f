/* Chooses a plot's axes and draws it.
 *
 * The reference is a wide, pale band, and the student's curve is a thin line on top of it. That way both
 * are visible when they agree, and they can be told apart without relying on colour. */
#include "render/plots.h"

#include "render/round_numbers.h"

#include <stdio.h>

#define TICK_TEXT(alignment) ((TextStyle){10, palette.faint_ink, FACE_REGULAR, (alignment)})
#define TITLE_TEXT ((TextStyle){12, palette.ink, FACE_BOLD, ALIGN_LEFT})
#define MIN_TITLE_WIDTH 76.0f /* points */
#define LEGEND_WIDTH 150.0f   /* points */
/* How far the value axis may reach beyond the reference, in multiples of the size of its values. A run
 * that explodes then leaves the plot, instead of squashing the reference into a flat line. */
#define MAX_REFERENCE_SPANS 40.0

static const struct {
    const char *name, *title, *unit;
    double min_span; /* of the value axis, so that rounding errors are not magnified to fill the plot */
} plots[PLOT_COUNT] = {
    {"energy", "Energy", "J", 0.01},
    {"momentum", "Momentum", "kg m/s", 0.01},
    {"distance", "From the reference", "m", 0.001},
};

typedef struct Axis {
    double low, high;
    double step; /* between ticks */
} Axis;

typedef struct Graph {
    Canvas *canvas;
    Rect box; /* the area inside the axes */
    Axis time, value;
} Graph;

const char *plot_name(Plot plot)
{
    return plots[plot].name;
}

static void axis_include(Axis *axis, float value)
{
    if (!isfinite(value))
        return;
    axis->low = fmin(axis->low, (double)value);
    axis->high = fmax(axis->high, (double)value);
}

/* Returns an axis that holds the curves and ends on round numbers, with ticks at least 26 points apart. */
static Axis value_axis(const Curves *curves, Plot plot, float height)
{
    Axis axis = {HUGE_VAL, -HUGE_VAL, 0}, reference = axis;
    FOR_EACH (const PlotSample, sample, &curves->samples) {
        axis_include(&axis, sample->yours[plot]);
        axis_include(&axis, sample->reference[plot]);
        axis_include(&reference, sample->reference[plot]);
    }
    if (plot != PLOT_ENERGY || axis.low > axis.high)
        axis_include(&axis, 0);
    if (plot == PLOT_DISTANCE)
        axis_include(&axis, 1.2f * curves->tolerance);
    if (reference.low <= reference.high) {
        const double size = fmax(fabs(reference.low), fabs(reference.high));
        const double max_overshoot =
            MAX_REFERENCE_SPANS * fmax(fmax(size, reference.high - reference.low), 1);
        axis.low = fmax(axis.low, reference.low - max_overshoot);
        axis.high = fmin(axis.high, reference.high + max_overshoot);
    }
    const double missing_span = fmax(plots[plot].min_span, 0.02 * fabs(axis.high)) - (axis.high - axis.low);
    if (missing_span > 0) {
        axis.low -= plot == PLOT_ENERGY ? missing_span / 2 : 0;
        axis.high += plot == PLOT_ENERGY ? missing_span / 2 : missing_span;
    }
    axis.step = round_number_at_least((axis.high - axis.low) / fmax(1.5, (double)height / 26));
    return (Axis){axis.step * floor(axis.low / axis.step), axis.step * ceil(axis.high / axis.step),
                  axis.step};
}

static Axis time_axis(const Curves *curves, float width)
{
    Axis axis = {0, fmax(curves->duration, 0.1), 0};
    if (curves->samples.count > 0) {
        axis.low = curves->samples.items[0].time;
        axis.high =
            fmax(fmax(axis.high, axis.low + 0.1), curves->samples.items[curves->samples.count - 1].time);
    }
    axis.step = round_number_at_least((axis.high - axis.low) / fmax(1, (double)width / 42));
    return axis;
}

/* Where a value is drawn. One that is off the scale lands on the edge of the plot. */
static Point point_at(const Graph *graph, double time, double value)
{
    const double across = (time - graph->time.low) / (graph->time.high - graph->time.low);
    const double upward = (value - graph->value.low) / (graph->value.high - graph->value.low);
    return (Point){graph->box.x + graph->box.width * (float)across,
                   graph->box.y + graph->box.height * (float)(1 - fmin(fmax(upward, 0), 1))};
}

static void draw_grid(const Graph *graph)
{
    const Rect box = graph->box;
    char text[32];
    for (long i = lround(graph->value.low / graph->value.step);
         i <= lround(graph->value.high / graph->value.step); i++) {
        const double value = (double)i * graph->value.step;
        const float y = roundf(point_at(graph, 0, value).y);
        canvas_fill(graph->canvas, (Rect){box.x, y, box.width, 1}, 0,
                    colour_faded(palette.border, i == 0 ? 1 : 0.55f));
        snprintf(text, sizeof text, fabs(value) < 1e5 ? "%.5g" : "%.2g", value);
        canvas_text(graph->canvas, (Point){box.x - 5, y - 7}, TICK_TEXT(ALIGN_RIGHT), text);
    }
    const long last = lround(floor(graph->time.high / graph->time.step + 1e-6));
    for (long i = lround(ceil(graph->time.low / graph->time.step)); i <= last; i++) {
        const double time = (double)i * graph->time.step;
        snprintf(text, sizeof text, i == last ? "%g s" : "%g", time);
        canvas_text(graph->canvas, (Point){point_at(graph, time, 0).x, box.y + box.height + 3},
                    TICK_TEXT(ALIGN_CENTRE), text);
    }
}

static bool is_off_scale(const Graph *graph, float value)
{
    return (double)value > graph->value.high || (double)value < graph->value.low;
}

/* A long run has thousands of samples, so those within 1.5 points of the last one drawn are skipped. A
 * curve that leaves the plot ends in an arrow, because a line along the edge would look as if the value
 * had levelled off. */
static void draw_curve(const Graph *graph, const Curves *curves, Plot plot, bool is_reference)
{
    const Colour colour = is_reference ? colour_mix(palette.reference, palette.paper, 0.55f) : palette.yours;
    const Point nowhere = {NAN, NAN};
    Point last = nowhere;
    FOR_EACH (const PlotSample, sample, &curves->samples) {
        const float value = is_reference ? sample->reference[plot] : sample->yours[plot];
        const Point point = isnan(value) ? nowhere : point_at(graph, sample->time, (double)value);
        if (is_off_scale(graph, value)) {
            canvas_arrow(graph->canvas, last, (Point){point.x, point.y + (value > 0 ? -6.0f : 6.0f)}, 1.5f,
                         colour);
            last = nowhere;
        } else if (!(hypotf(point.x - last.x, point.y - last.y) < 1.5f)) {
            canvas_line(graph->canvas, last, point, is_reference ? 5 : 1.5f, colour);
            last = point;
        }
    }
}

static void draw_tolerance(const Graph *graph, float tolerance)
{
    const float y = point_at(graph, 0, (double)tolerance).y, dash = 8;
    for (int i = 0; (float)i * dash + 4 < graph->box.width; i++)
        canvas_fill(graph->canvas, (Rect){graph->box.x + (float)i * dash, roundf(y), 4, 1}, 0,
                    palette.warning);
}

/* Says which line is which. It is laid out from right to left, starting at the top right `corner`. */
static void draw_legend(Canvas *canvas, Point corner, Plot plot, bool is_solution)
{
    const bool is_distance = plot == PLOT_DISTANCE;
    const float y = corner.y + 7;
    float x = corner.x;
    x -= canvas_text(canvas, corner, TICK_TEXT(ALIGN_RIGHT), is_distance ? "allowed" : "reference") + 6;
    canvas_line(canvas, (Point){x - 9, y}, (Point){x, y}, is_distance ? 1 : 5,
                is_distance ? palette.warning : colour_mix(palette.reference, palette.paper, 0.55f));
    x -= canvas_text(canvas, (Point){x - 19, corner.y}, TICK_TEXT(ALIGN_RIGHT),
                     is_solution ? "solution" : "yours") +
         23;
    canvas_line(canvas, (Point){x - 11, y}, (Point){x, y}, 1.5f, palette.yours);
}

/* Returns the last sample at or before `now`, or NULL if there is none. */
static const PlotSample *sample_at(const Curves *curves, double now)
{
    const PlotSample *found = NULL;
    FOR_EACH (const PlotSample, sample, &curves->samples)
        if (sample->time <= now + 1e-9)
            found = sample;
    return found;
}

/* Draws the title and the current value. If they do not both fit, the title is shortened, and if that is
 * not enough, the value is left out. */
static void draw_title(Canvas *canvas, Rect line, Plot plot, float value)
{
    const TextStyle style = {12, palette.yours, FACE_REGULAR, ALIGN_RIGHT};
    const float size = fabsf(value);
    char text[48];
    if (isnan(value))
        snprintf(text, sizeof text, "– %s", plots[plot].unit);
    else
        snprintf(text, sizeof text,
                 size < 1                      ? "%.3f %s"
                 : size >= 1e3f && size < 1e7f ? "%.0f %s"
                                               : "%.4g %s",
                 (double)value, plots[plot].unit);
    line.y -= 1;
    const float value_width = canvas_text_width(canvas, style, text) + 3;
    if (line.width - value_width >= MIN_TITLE_WIDTH) {
        canvas_text(canvas, (Point){line.x + line.width, line.y}, style, text);
        line.width -= value_width;
    }
    canvas_paragraph(canvas, line, TITLE_TEXT, plots[plot].title);
}

void plot_draw(Canvas *canvas, Rect area, Plot plot, const Curves *curves, double now)
{
    canvas_panel(canvas, area);
    Rect rest = rect_inset(area, 8);
    const Rect title = rect_cut_top(&rest, 16), legend = rect_cut_top(&rest, 16);
    /* Leave room around the graph for the labels of the ticks. */
    rect_cut_top(&rest, 3);
    rect_cut_bottom(&rest, 13);
    rect_cut_left(&rest, 36);
    rect_cut_right(&rest, 7);
    const Graph graph = {canvas, rest, time_axis(curves, rest.width), value_axis(curves, plot, rest.height)};
    const PlotSample *current = sample_at(curves, now);
    const bool has_tolerance = plot == PLOT_DISTANCE && curves->tolerance > 0;
    const bool has_value = current != NULL && !isnan(current->yours[plot]);

    draw_title(canvas, title, plot, has_value ? current->yours[plot] : NAN);
    if (legend.width >= LEGEND_WIDTH &&
        (has_tolerance || (current != NULL && !isnan(current->reference[plot]))))
        draw_legend(canvas, (Point){legend.x + legend.width, legend.y}, plot, curves->is_solution);
    if (rest.width < 20 || rest.height < 24)
        return;
    draw_grid(&graph);
    if (has_tolerance)
        draw_tolerance(&graph, curves->tolerance);
    draw_curve(&graph, curves, plot, true);
    draw_curve(&graph, curves, plot, false);
    if (has_value) {
        const Point cursor = point_at(&graph, current->time, (double)current->yours[plot]);
        canvas_line(canvas, (Point){cursor.x, rest.y}, (Point){cursor.x, rest.y + rest.height}, 1,
                    palette.fixed);
        if (!is_off_scale(&graph, current->yours[plot]))
            canvas_disc(canvas, cursor, 3, palette.yours);
    }
}
