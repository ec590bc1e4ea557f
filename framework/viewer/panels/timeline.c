/* The bar at the bottom of the window, with the playback buttons, the time line and the buttons that open the
 * menus. */
#include "viewer/panels/panels.h"

#include "viewer/input/actions.h"

#include <stdio.h>

/* In points. */
#define MARGIN 8.0f
#define BUTTON_WIDTH 30.0f
#define CLOCK_WIDTH 78.0f
#define MIN_TRACK_WIDTH 90.0f
#define TRACK_THICKNESS 4.0f

double timeline_duration(const Viewer *viewer)
{
    const Playback *playback = &viewer->playback;
    const double computed = history_last_step(&playback->run.history) * (double)playback->run.settings.dt;
    return fmax(fmax((double)playback->setup.scene.duration, computed), 1);
}

/* The arrowhead points right if `width` is positive, and left if it is negative. */
static void draw_arrowhead(Canvas *canvas, Point base, float width)
{
    const float half = 0.6f * fabsf(width);
    canvas_triangle(canvas, (Point){base.x, base.y - half}, (Point){base.x, base.y + half},
                    (Point){base.x + width, base.y}, palette.ink);
}

static void draw_vertical_bar(Canvas *canvas, Point centre, float width, float height)
{
    canvas_fill(canvas, (Rect){centre.x - width / 2, centre.y - height / 2, width, height}, 0.5f,
                palette.ink);
}

/* Adds a button at the left of `rest`, and returns its centre, where the caller draws the icon. */
static Point add_button(Widgets *widgets, Rect *rest, Action action)
{
    const Rect area = rect_cut_left(rest, BUTTON_WIDTH);
    widgets_button(widgets, area, action, false);
    return (Point){area.x + area.width / 2, area.y + area.height / 2};
}

static void add_step_button(Widgets *widgets, Rect *rest, int direction)
{
    const Point centre = add_button(widgets, rest, (Action){DO_STEP, direction});
    const float sign = (float)direction;
    draw_arrowhead(widgets->canvas, (Point){centre.x - 5 * sign, centre.y}, 8 * sign);
    draw_vertical_bar(widgets->canvas, (Point){centre.x + 4 * sign, centre.y}, 2, 10);
}

static void draw_playback_buttons(Viewer *viewer, Rect *rest)
{
    Widgets *widgets = &viewer->widgets;
    const Rect reset = {rest->x, rest->y - 1, BUTTON_WIDTH, rest->height};
    add_button(widgets, rest, (Action){DO_RESET, 0});
    widgets_label(widgets, reset, (TextStyle){19, palette.ink, FACE_BOLD, ALIGN_CENTRE}, "↺");
    add_step_button(widgets, rest, -1);
    const Point centre = add_button(widgets, rest, (Action){DO_PAUSE, 0});
    if (playback_is_playing(&viewer->playback)) {
        draw_vertical_bar(widgets->canvas, (Point){centre.x - 4, centre.y}, 4, 14);
        draw_vertical_bar(widgets->canvas, (Point){centre.x + 4, centre.y}, 4, 14);
    } else {
        draw_arrowhead(widgets->canvas, (Point){centre.x - 5, centre.y}, 13);
    }
    add_step_button(widgets, rest, 1);
}

/* Adds buttons from the right, for as long as that leaves room for the time line. */
static void draw_text_buttons(Viewer *viewer, Rect *rest)
{
    static const struct {
        const char *name;
        Action action;
    } buttons[] = {{"Help", {DO_HELP, 0}},
                   {"Scenes", {DO_SCENE_LIST, 0}},
                   {"Side by side", {DO_SIDE_BY_SIDE, 0}},
                   {"Inside the step", {DO_INSPECT, 0}}};
    Widgets *widgets = &viewer->widgets;
    const TextStyle style = {13, palette.accent, FACE_REGULAR, ALIGN_CENTRE};
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        const float width = ceilf(canvas_text_width(widgets->canvas, style, buttons[i].name)) + 3 * MARGIN;
        if (i > 0 && rest->width - width < 2 * MIN_TRACK_WIDTH + CLOCK_WIDTH)
            return;
        const Rect area = rect_cut_right(rest, width);
        widgets_button(widgets, area, buttons[i].action, viewer_is_on(viewer, buttons[i].action));
        widgets_label(widgets, area, style, buttons[i].name);
    }
}

static float x_of_time(Rect track, double time, double duration)
{
    return track.x + track.width * (float)fmin(time / duration, 1);
}

static void draw_segment(Canvas *canvas, Rect track, float from, float to, Colour colour)
{
    const Rect segment = {from, track.y + (track.height - TRACK_THICKNESS) / 2, to - from, TRACK_THICKNESS};
    if (to > from)
        canvas_fill(canvas, segment, TRACK_THICKNESS / 2, colour);
}

/* Marks the moment at which the run first differs from the reference, and colours the track from there on. */
static void mark_divergence(Canvas *canvas, Rect track, float x, float computed)
{
    const TextStyle style = {10, palette.bad, FACE_REGULAR, ALIGN_LEFT};
    const char *label = "leaves the reference";
    const float top = track.y - 4;
    draw_segment(canvas, track, x, computed, palette.bad);
    canvas_triangle(canvas, (Point){x - 5, top + 2}, (Point){x + 5, top + 2}, (Point){x, top + 10},
                    palette.bad);
    if (x + MARGIN + canvas_text_width(canvas, style, label) < track.x + track.width)
        canvas_text(canvas, (Point){x + MARGIN, top - 1}, style, label);
}

static void draw_track(Viewer *viewer, Rect track)
{
    Canvas *canvas = viewer->widgets.canvas;
    const Playback *playback = &viewer->playback;
    const RecordedRun *run = &playback->run;
    const double duration = timeline_duration(viewer);
    const double dt = (double)run->settings.dt;
    const float computed = x_of_time(track, history_last_step(&run->history) * dt, duration);
    const double now = playback_is_playing(playback) ? playback_frame(playback)->time : playback->cursor;
    const Point knob = {x_of_time(track, now, duration), track.y + track.height / 2};

    widgets_add_hit_area(&viewer->widgets, track, (Action){DO_SCRUB, 0});
    draw_segment(canvas, track, track.x, track.x + track.width, palette.border);
    draw_segment(canvas, track, track.x, computed, palette.accent);
    if (recorded_run_is_comparable(run) && run->comparison.status == SCENE_DIFFERS)
        mark_divergence(canvas, track, x_of_time(track, run->comparison.leaves_at, duration), computed);
    canvas_disc(canvas, knob, 6, palette.paper);
    canvas_ring(canvas, knob, 6, 2, palette.ink);
}

void timeline_draw(Viewer *viewer)
{
    Widgets *widgets = &viewer->widgets;
    const Playback *playback = &viewer->playback;
    const Rect bar = viewer->layout.timeline;
    widgets_add_hit_area(widgets, bar, (Action){DO_NOTHING, 0});
    canvas_fill(widgets->canvas, (Rect){bar.x, bar.y, bar.width, 1}, 0, palette.border);

    Rect rest = rect_inset(bar, MARGIN);
    draw_playback_buttons(viewer, &rest);
    draw_text_buttons(viewer, &rest);
    if (rest.width > MIN_TRACK_WIDTH + CLOCK_WIDTH) {
        char clock[32];
        snprintf(clock, sizeof clock, "%.3f s", playback_frame(playback)->time);
        widgets_label(widgets, rect_cut_left(&rest, CLOCK_WIDTH),
                      (TextStyle){12, palette.ink, FACE_MONO, ALIGN_RIGHT}, clock);
    }
    rect_cut_left(&rest, 2 * MARGIN);
    rect_cut_right(&rest, 2 * MARGIN);
    draw_track(viewer, rest);
}
