/* The legend: the panel that says what each overlay's marks mean, and at what scale they are drawn. */
#include "render/scene/overlays.h"

#include "render/scene/draw_joints.h"

#include <stdio.h>

#define LEGEND_TEXT ((TextStyle){12, palette.ink, FACE_REGULAR, ALIGN_LEFT})
#define MAX_AREA_FRACTION 0.25f /* of the view that the legend may cover */

typedef enum Symbol {
    SYMBOL_ARROW,
    SYMBOL_BAND,
    SYMBOL_DISC,
    SYMBOL_AXES,
    SYMBOL_LINE,
    SYMBOL_BALL_JOINT, /* these four are in the order of FrameLinkKind */
    SYMBOL_HINGE,
    SYMBOL_SLIDER,
    SYMBOL_WELD,
} Symbol;

typedef struct LegendLine {
    bool shown;
    Symbol symbol;
    Colour colour;
    const char *text;
} LegendLine;

static void draw_symbol(Canvas *canvas, Rect box, const LegendLine *line)
{
    const float y = box.y + box.height / 2;
    const Point left = {box.x, y}, middle = {box.x + box.width / 2, y}, right = {box.x + box.width, y};
    if (line->symbol == SYMBOL_ARROW)
        canvas_arrow(canvas, left, right, 2, line->colour);
    if (line->symbol == SYMBOL_BAND || line->symbol == SYMBOL_LINE)
        canvas_line(canvas, (Point){left.x + 2, y}, (Point){right.x - 2, y},
                    line->symbol == SYMBOL_BAND ? 6 : 2, line->colour);
    if (line->symbol == SYMBOL_DISC) {
        canvas_disc(canvas, middle, 6.5f, colour_faded(line->colour, 0.25f));
        canvas_ring(canvas, middle, 6.5f, 1.3f, line->colour);
    }
    if (line->symbol >= SYMBOL_BALL_JOINT)
        joint_draw_example(canvas, (FrameLinkKind)(FRAME_BALL_JOINT + (line->symbol - SYMBOL_BALL_JOINT)),
                           middle);
    for (int axis = 0; axis < 3 && line->symbol == SYMBOL_AXES; axis++)
        canvas_text(canvas, (Point){box.x + 7.5f * (float)axis, box.y},
                    (TextStyle){11, palette.axes[axis], FACE_BOLD, ALIGN_LEFT},
                    (char[]){(char)('x' + axis), '\0'});
}

static void draw_legend_lines(Canvas *canvas, Rect area, const LegendLine *lines, size_t count)
{
    const float margin = 8, symbol_width = 22, row_height = text_line_height(LEGEND_TEXT) + 2;
    float width = 0, height = 0;
    for (size_t i = 0; i < count; i++) {
        width = fmaxf(width, lines[i].shown ? canvas_text_width(canvas, LEGEND_TEXT, lines[i].text) : 0);
        height += lines[i].shown ? row_height : 0;
    }
    const Rect panel = {area.x, area.y + area.height - height - 2 * margin + 2,
                        ceilf(width + symbol_width + 3 * margin), height + 2 * margin - 2};
    if (height == 0 || panel.width > area.width || panel.height > area.height ||
        panel.width * panel.height > MAX_AREA_FRACTION * area.width * area.height)
        return;
    canvas_panel(canvas, panel);
    Rect rest = rect_inset(panel, margin);
    for (size_t i = 0; i < count; i++) {
        if (!lines[i].shown)
            continue;
        const Rect row = rect_cut_top(&rest, row_height);
        draw_symbol(canvas, (Rect){row.x, row.y, symbol_width, row_height - 2}, &lines[i]);
        canvas_text(canvas, (Point){row.x + symbol_width + margin, row.y}, LEGEND_TEXT, lines[i].text);
    }
}

void overlays_draw_legend(const Overlays *overlays, const Frame *frame, const char *ghost_name,
                          const SceneScale *scene_scale, Canvas *canvas, Rect area)
{
    char ghost[64], velocity[64], pull[64], trail[64];
    snprintf(ghost, sizeof ghost, "%s, where it differs", ghost_name != NULL ? ghost_name : "");
    snprintf(velocity, sizeof velocity, "velocity: 1 m is %g m/s", (double)(1 / VELOCITY_ARROW_SECONDS));
    snprintf(pull, sizeof pull, "spring pulls: 1 m is %g N", (double)overlays_newtons_per_metre(scene_scale));
    snprintf(trail, sizeof trail, "trail of the last %g s", TRAIL_SECONDS);
    const bool *shown = overlays->shown;
    const LegendLine lines[] = {
        {ghost_name != NULL, SYMBOL_DISC, palette.reference, ghost},
        {joints_are_shown(frame, FRAME_BALL_JOINT), SYMBOL_BALL_JOINT, palette.ink, "ball joint"},
        {joints_are_shown(frame, FRAME_HINGE), SYMBOL_HINGE, palette.ink, "hinge"},
        {joints_are_shown(frame, FRAME_SLIDER), SYMBOL_SLIDER, palette.ink, "slider"},
        {joints_are_shown(frame, FRAME_WELD), SYMBOL_WELD, palette.ink, "weld"},
        {shown[OVERLAY_VELOCITIES], SYMBOL_ARROW, palette.velocity, velocity},
        {overlays->has_changes, SYMBOL_ARROW, palette.change, "its change in this phase, magnified"},
        {shown[OVERLAY_FORCES], SYMBOL_ARROW, palette.pull, pull},
        {shown[OVERLAY_FORCES], SYMBOL_ARROW, palette.push, "spring pushes"},
        {shown[OVERLAY_CONTACTS], SYMBOL_ARROW, palette.contact, "contact normal"},
        {shown[OVERLAY_CONTACTS], SYMBOL_DISC, palette.contact, "impulse: larger is harder"},
        {shown[OVERLAY_TENSION], SYMBOL_BAND, colour_faded(palette.pull, 0.6f), "tension: wider is tauter"},
        {shown[OVERLAY_AXES], SYMBOL_AXES, palette.ink, "the body's own axes"},
        {shown[OVERLAY_TRAILS], SYMBOL_LINE, palette_body(1), trail},
    };
    draw_legend_lines(canvas, area, lines, COUNT_OF(lines));
}
