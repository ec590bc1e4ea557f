/* Chooses a chart's axes and draws it.
 *
 * The ghost is a wide, pale band, and the student's curve is a thin line on top of it. That way both are
 * visible when they agree, and they can be told apart without relying on colour. */
#include "render/chart.h"

#include "render/round_numbers.h"

#include <math.h>
#include <stdio.h>

#define TICK_TEXT(alignment) ((TextStyle){10, palette.faint_ink, FACE_REGULAR, (alignment)})
#define TITLE_TEXT ((TextStyle){12, palette.ink, FACE_BOLD, ALIGN_LEFT})
#define MIN_TITLE_WIDTH 76.0f /* points */
#define LEGEND_WIDTH 150.0f   /* points */
#define PADDING 8.0f          /* points */
#define ROW_HEIGHT 16.0f      /* points, of the title and of the legend */
/* How far the value axis may reach beyond the ghost, in multiples of the size of its values. A run that
 * explodes then leaves the chart, instead of squashing the ghost into a flat line. */
#define MAX_GHOST_SPANS 40.0

typedef struct Axis {
    double low, high;
    double step; /* between ticks */
} Axis;

typedef struct Graph {
    Canvas *canvas;
    Rect box; /* the area inside the axes */
    Axis time, value;
} Graph;

typedef struct Number {
    char text[24];
} Number;

static Number format_value(double value)
{
    const double size = fabs(value);
    Number number = {"–"};
    if (!isnan(value))
        snprintf(number.text, sizeof number.text,
                 size < 1                    ? "%.3f"
                 : size >= 1e3 && size < 1e7 ? "%.0f"
                                             : "%.4g",
                 value);
    return number;
}

static void axis_include(Axis *axis, float value)
{
    if (!isfinite(value))
        return;
    axis->low = fmin(axis->low, (double)value);
    axis->high = fmax(axis->high, (double)value);
}

/* The lowest and the highest value of one curve. If it has none, `low` is above `high`. */
static Axis range_of(const Chart *chart, bool of_ghost)
{
    Axis range = {HUGE_VAL, -HUGE_VAL, 0};
    FOR_EACH (const ChartPoint, point, &chart->points)
        axis_include(&range, of_ghost ? point->ghost : point->yours);
    return range;
}

/* Returns an axis that holds the curves and ends on round numbers, with ticks at least 26 points apart. */
static Axis value_axis(const Chart *chart, float height)
{
    const Axis ghost = range_of(chart, true);
    Axis axis = range_of(chart, false);
    axis = (Axis){fmin(axis.low, ghost.low), fmax(axis.high, ghost.high), 0};
    if (chart->includes_zero || axis.low > axis.high)
        axis_include(&axis, 0);
    if (chart->tolerance > 0)
        axis_include(&axis, 1.2f * chart->tolerance);
    if (ghost.low <= ghost.high) {
        const double size = fmax(fabs(ghost.low), fabs(ghost.high));
        const double max_overshoot = MAX_GHOST_SPANS * fmax(fmax(size, ghost.high - ghost.low), 1);
        axis.low = fmax(axis.low, ghost.low - max_overshoot);
        axis.high = fmin(axis.high, ghost.high + max_overshoot);
    }
    const double missing_span = fmax(chart->min_span, 0.02 * fabs(axis.high)) - (axis.high - axis.low);
    if (missing_span > 0) {
        axis.low -= chart->includes_zero ? 0 : missing_span / 2;
        axis.high += chart->includes_zero ? missing_span : missing_span / 2;
    }
    axis.step = round_number_at_least((axis.high - axis.low) / fmax(1.5, (double)height / 26));
    return (Axis){axis.step * floor(axis.low / axis.step), axis.step * ceil(axis.high / axis.step),
                  axis.step};
}

static Axis time_axis(const Chart *chart, float width)
{
    Axis axis = {0, fmax(chart->duration, 0.1), 0};
    if (chart->points.count > 0)
        axis.high = fmax(axis.high, chart->points.items[chart->points.count - 1].time);
    axis.step = round_number_at_least(axis.high / fmax(1, (double)width / 42));
    return axis;
}

/* Where a value is drawn. One that is off the scale lands on the edge of the chart. */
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

static Colour ghost_colour(void)
{
    return colour_mix(palette.reference, palette.paper, 0.55f);
}

/* A long run has thousands of samples, so those within 1.5 points of the last one drawn are skipped. A
 * curve that leaves the chart ends in an arrow, because a line along the edge would look as if the value
 * had levelled off. */
static void draw_curve(const Graph *graph, const Chart *chart, bool is_ghost)
{
    const Colour colour = is_ghost ? ghost_colour() : palette.yours;
    const Point nowhere = {NAN, NAN};
    Point last = nowhere;
    FOR_EACH (const ChartPoint, sample, &chart->points) {
        const float value = is_ghost ? sample->ghost : sample->yours;
        const Point point = isnan(value) ? nowhere : point_at(graph, sample->time, (double)value);
        if (is_off_scale(graph, value)) {
            canvas_arrow(graph->canvas, last, (Point){point.x, point.y + (value > 0 ? -6.0f : 6.0f)}, 1.5f,
                         colour);
            last = nowhere;
        } else if (!(hypotf(point.x - last.x, point.y - last.y) < 1.5f)) {
            canvas_line(graph->canvas, last, point, is_ghost ? 5 : 1.5f, colour);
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
static void draw_legend(Canvas *canvas, Point corner, const Chart *chart)
{
    const bool has_tolerance = chart->tolerance > 0;
    const float y = corner.y + 7;
    float x = corner.x;
    x -= canvas_text(canvas, corner, TICK_TEXT(ALIGN_RIGHT), has_tolerance ? "allowed" : chart->ghost_name) +
         6;
    canvas_line(canvas, (Point){x - 9, y}, (Point){x, y}, has_tolerance ? 1 : 5,
                has_tolerance ? palette.warning : ghost_colour());
    x -= canvas_text(canvas, (Point){x - 19, corner.y}, TICK_TEXT(ALIGN_RIGHT), chart->your_name) + 23;
    canvas_line(canvas, (Point){x - 11, y}, (Point){x, y}, 1.5f, palette.yours);
}

/* The row below the title has the range of the values, and the legend if there is room for it. */
static void draw_second_row(Canvas *canvas, Rect row, const Chart *chart, const ChartPoint *current)
{
    const Axis range = range_of(chart, false);
    if (chart->shows_range && range.low <= range.high) {
        char text[80];
        snprintf(text, sizeof text, "lowest %s, highest %s", format_value(range.low).text,
                 format_value(range.high).text);
        if (canvas_text_width(canvas, TICK_TEXT(ALIGN_LEFT), text) > row.width)
            snprintf(text, sizeof text, "%s to %s", format_value(range.low).text,
                     format_value(range.high).text);
        canvas_paragraph(canvas, row, TICK_TEXT(ALIGN_LEFT), text);
        rect_cut_left(&row, canvas_text_width(canvas, TICK_TEXT(ALIGN_LEFT), text));
    }
    if (row.width >= LEGEND_WIDTH && (chart->tolerance > 0 || (current != NULL && !isnan(current->ghost))))
        draw_legend(canvas, (Point){row.x + row.width, row.y}, chart);
}

/* Returns the point that is nearest to the time, or NULL if there are none. */
static const ChartPoint *point_near(const Chart *chart, double time)
{
    const ChartPoint *found = NULL;
    FOR_EACH (const ChartPoint, point, &chart->points)
        if (found == NULL || fabs(point->time - time) < fabs(found->time - time))
            found = point;
    return found;
}

/* Draws the two rows above the graph. The current value goes beside the title if both fit, and otherwise
 * takes the second row for itself. */
static void draw_heading(Canvas *canvas, Rect rest, const Chart *chart, const ChartPoint *current)
{
    const TextStyle style = {12, palette.yours, FACE_REGULAR, ALIGN_RIGHT};
    char value[48];
    snprintf(value, sizeof value, "%s %s",
             format_value(current != NULL ? (double)current->yours : (double)NAN).text, chart->unit);
    Rect title = rect_cut_top(&rest, ROW_HEIGHT);
    const Rect second_row = rect_cut_top(&rest, ROW_HEIGHT);
    title.y -= 1;
    const float value_width = canvas_text_width(canvas, style, value) + 3;
    if (title.width - value_width >= MIN_TITLE_WIDTH) {
        canvas_text(canvas, (Point){title.x + title.width, title.y}, style, value);
        title.width -= value_width;
        draw_second_row(canvas, second_row, chart, current);
    } else {
        canvas_paragraph(canvas, second_row, style, value);
    }
    canvas_paragraph(canvas, title, TITLE_TEXT, chart->title);
}

/* Writes the time and the values beside the cursor, on the side that has more room. */
static void draw_reading(const Graph *graph, const Chart *chart, const ChartPoint *point, float x)
{
    const TextStyle style = {11, palette.ink, FACE_REGULAR, ALIGN_LEFT};
    char lines[2][96] = {"", ""};
    snprintf(lines[0], sizeof lines[0], "%s %s at %.3f s", format_value((double)point->yours).text,
             chart->unit, point->time);
    if (!isnan(point->ghost))
        snprintf(lines[1], sizeof lines[1], "%s: %s %s", chart->ghost_name,
                 format_value((double)point->ghost).text, chart->unit);
    const float width = PADDING + fmaxf(canvas_text_width(graph->canvas, style, lines[0]),
                                        canvas_text_width(graph->canvas, style, lines[1]));
    const float line_height = text_line_height(style);
    const bool is_on_left = x > graph->box.x + graph->box.width / 2;
    const Rect box = {is_on_left ? x - width - PADDING : x + PADDING, graph->box.y, width,
                      (lines[1][0] != '\0' ? 2.0f : 1.0f) * line_height + 2};
    canvas_panel(graph->canvas, box);
    for (int i = 0; i < 2; i++)
        canvas_text(graph->canvas, (Point){box.x + PADDING / 2, box.y + 1 + (float)i * line_height}, style,
                    lines[i]);
}

static void draw_cursor(const Graph *graph, const Chart *chart, const ChartPoint *point, bool is_pointed_at)
{
    const Point cursor = point_at(graph, point->time, (double)point->yours);
    const Rect box = graph->box;
    canvas_line(graph->canvas, (Point){cursor.x, box.y}, (Point){cursor.x, box.y + box.height}, 1,
                palette.fixed);
    if (!is_off_scale(graph, point->yours))
        canvas_disc(graph->canvas, cursor, 3, palette.yours);
    if (is_pointed_at)
        draw_reading(graph, chart, point, cursor.x);
}

/* This leaves room around the graph for the labels of the ticks. */
Rect chart_box(Rect area)
{
    Rect rest = rect_inset(area, PADDING);
    rect_cut_top(&rest, 2 * ROW_HEIGHT + 3);
    rect_cut_bottom(&rest, 13);
    rect_cut_left(&rest, 36);
    rect_cut_right(&rest, 7);
    return rest;
}

void chart_draw(Canvas *canvas, Rect area, const Chart *chart, double now, Point pointer)
{
    const Rect box = chart_box(area);
    const Graph graph = {canvas, box, time_axis(chart, box.width), value_axis(chart, box.height)};
    const bool is_pointed_at = rect_contains(box, pointer);
    const ChartPoint *current =
        point_near(chart, is_pointed_at ? graph.time.high * (double)((pointer.x - box.x) / box.width) : now);

    canvas_panel(canvas, area);
    draw_heading(canvas, rect_inset(area, PADDING), chart, current);
    if (box.width < 20 || box.height < 24)
        return;
    draw_grid(&graph);
    if (chart->tolerance > 0)
        draw_tolerance(&graph, chart->tolerance);
    draw_curve(&graph, chart, true);
    draw_curve(&graph, chart, false);
    if (current != NULL && !isnan(current->yours))
        draw_cursor(&graph, chart, current, is_pointed_at);
}

void chart_free(Chart *chart)
{
    LIST_FREE(&chart->points);
}
