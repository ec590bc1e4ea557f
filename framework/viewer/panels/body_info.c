/* The card that shows a body's mass, position, velocity, spin and orientation while the user points at it. */
#include "viewer/panels/panels.h"

#include "viewer/input/mouse.h"
#include "viewer/status.h"

#include <stdio.h>

/* In points. */
#define MARGIN 8.0f
#define PADDING 12.0f
#define ROW_HEIGHT 17.0f
#define CARD_WIDTH 370.0f

static void write_row(Widgets *widgets, Rect *rest, const char *name, const float *numbers, int count,
                      const char *unit)
{
    const float name_width = 66, number_width = 62;
    Rect row = rect_cut_top(rest, ROW_HEIGHT);
    widgets_label(widgets, rect_cut_left(&row, name_width), SMALL_TEXT(palette.faint_ink), name);
    for (int i = 0; i < count; i++) {
        char number[32];
        snprintf(number, sizeof number, fabsf(numbers[i]) < 100 ? "%.3f" : "%.2g", (double)numbers[i]);
        widgets_label(widgets, rect_cut_left(&row, number_width + (i == 0 ? 4.0f : 0)),
                      (TextStyle){12, palette.ink, FACE_MONO, ALIGN_RIGHT}, number);
    }
    rect_cut_left(&row, MARGIN);
    widgets_label(widgets, row, SMALL_TEXT(palette.faint_ink), unit);
}

/* The card sits in a corner, where it stays still and can be read while the body moves. If the pointer is in
 * that corner, the card moves to the top. */
static void draw_card(Viewer *viewer, const FrameBody *body)
{
    Widgets *widgets = &viewer->widgets;
    const FrameBody *in_reference =
        status_has_reference(viewer) ? frame_body(&viewer->ghost, body->id) : NULL;
    const float height = (in_reference != NULL ? 6.0f : 5.0f) * ROW_HEIGHT + 2 * PADDING + MARGIN / 2;
    Rect corner = rect_inset(viewer->layout.views, MARGIN);
    corner = rect_cut_right(&corner, fminf(CARD_WIDTH, corner.width));
    Rect card = rect_cut_bottom(&corner, height);
    if (rect_contains(card, viewer->mouse.pointer))
        card.y = corner.y;
    widgets_card(widgets, card, palette.border);

    char mass[48] = "fixed";
    if (body->mass != 0)
        snprintf(mass, sizeof mass, "%s%.4g kg", body->asleep ? "asleep, " : "", (double)body->mass);
    const HkQuat q = body->orientation;
    Rect rest = rect_inset(card, PADDING);
    const Rect title = rect_cut_top(&rest, ROW_HEIGHT);
    widgets_label(widgets, title, STRONG_TEXT(palette.ink), body->name);
    widgets_label(widgets, title, (TextStyle){12, palette.faint_ink, FACE_REGULAR, ALIGN_RIGHT}, mass);
    rect_cut_top(&rest, MARGIN / 2);
    write_row(widgets, &rest, "position", body->position.raw, 3, "m");
    if (in_reference != NULL)
        write_row(widgets, &rest, "reference", in_reference->position.raw, 3, "m");
    write_row(widgets, &rest, "velocity", body->velocity.raw, 3, "m/s");
    write_row(widgets, &rest, "spin", body->spin.raw, 3, "rad/s");
    write_row(widgets, &rest, "q: x y z w", (const float[]){q.x, q.y, q.z, q.w}, 4, "");
}

void body_info_draw(Viewer *viewer)
{
    const FrameBody *body = viewer->menu == MENU_NONE ? mouse_target_body(viewer) : NULL;
    if (body != NULL)
        draw_card(viewer, body);
}
