/* The sliders at the foot of the side panel. They do not scroll with it, so they stay under the pointer when
 * the text above them changes. */
#include "viewer/panels/panels.h"

#include "viewer/input/actions.h"
#include "viewer/input/knob_turning.h"

/* In points. */
#define MARGIN 16.0f
#define PADDING 8.0f
#define ROW_HEIGHT 24.0f
#define NAME_WIDTH 82.0f
#define MAX_NAME_WIDTH 124.0f
#define VALUE_WIDTH 82.0f
#define THUMB_RADIUS 6.0f

float knobs_panel_height(const Viewer *viewer)
{
    const int count = viewer->playback.knobs.count;
    return count > 0 ? (float)(count + 1) * ROW_HEIGHT + 2.5f * PADDING : 0;
}

static void draw_slider(Widgets *widgets, Rect track, const Knob *knob, float value)
{
    const float y = track.y + track.height / 2;
    const float usual = track.x + track.width * knob_position(knob, knob->usual);
    const Point thumb = {track.x + track.width * knob_position(knob, value), y};
    canvas_line(widgets->canvas, (Point){track.x, y}, (Point){track.x + track.width, y}, 4, palette.border);
    canvas_line(widgets->canvas, (Point){usual, y}, thumb, 4, palette.accent);
    canvas_line(widgets->canvas, (Point){usual, y - 5}, (Point){usual, y + 5}, 2, palette.reference);
    canvas_disc(widgets->canvas, thumb, THUMB_RADIUS, palette.paper);
    canvas_ring(widgets->canvas, thumb, THUMB_RADIUS, 2, value == knob->usual ? palette.ink : palette.accent);
}

static float name_column_width(const Viewer *viewer)
{
    const Knobs *knobs = &viewer->playback.knobs;
    float width = NAME_WIDTH;
    for (int i = 0; i < knobs->count; i++)
        width = fmaxf(
            width, canvas_text_width(viewer->widgets.canvas, SMALL_TEXT(palette.ink), knobs->items[i].name) +
                       PADDING);
    return fminf(ceilf(width), MAX_NAME_WIDTH);
}

static void draw_knob(Viewer *viewer, Rect row, int index)
{
    Widgets *widgets = &viewer->widgets;
    const Knob *knob = &viewer->playback.knobs.items[index];
    const float value = viewer_knob_value(viewer, index);
    const TextStyle style = {12, value == knob->usual ? palette.ink : palette.accent, FACE_REGULAR,
                             ALIGN_RIGHT};
    Text text = {0};
    knob_print_value(&text, knob, value);
    widgets_label(widgets, rect_cut_left(&row, name_column_width(viewer)), SMALL_TEXT(palette.ink),
                  string_is(knob->name, STEP_KNOB) ? "step (dt)" : knob->name);
    widgets_label(widgets, rect_cut_right(&row, VALUE_WIDTH), style, text_string(&text));
    text_free(&text);
    widgets_add_hit_area(widgets, row, (Action){DO_SLIDE, index});
    draw_slider(widgets, slider_track(row), knob, value);
}

Rect slider_track(Rect area)
{
    return (Rect){area.x + THUMB_RADIUS, area.y, area.width - 2 * THUMB_RADIUS, area.height};
}

void knobs_panel_draw(Viewer *viewer)
{
    Widgets *widgets = &viewer->widgets;
    const Rect area = viewer->layout.knobs;
    widgets_add_hit_area(widgets, area, (Action){DO_NOTHING, 0});
    canvas_fill(widgets->canvas, (Rect){area.x, area.y, area.width, 1}, 0, palette.border);
    canvas_fill(widgets->canvas, (Rect){area.x, area.y, 1, area.height}, 0, palette.border);

    Rect rest = {area.x + MARGIN, area.y + PADDING, area.width - 2 * MARGIN, area.height - PADDING};
    Rect top = rect_cut_top(&rest, ROW_HEIGHT);
    widgets_label(widgets, rect_cut_left(&top, NAME_WIDTH), HEADING_TEXT, "KNOBS");
    const Action keep = {DO_KEEP_RUN, 0};
    ChipRow chips = chip_row_in(widgets, top);
    chip_add(&chips, "Keep as ghost", keep, viewer_is_on(viewer, keep));
    chip_add(&chips, "Usual values", (Action){DO_USUAL_VALUES, 0}, false);
    rect_cut_top(&rest, PADDING / 2);
    for (int i = 0; i < viewer->playback.knobs.count && rest.height >= ROW_HEIGHT; i++)
        draw_knob(viewer, rect_cut_top(&rest, ROW_HEIGHT), i);
}
