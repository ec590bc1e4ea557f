/* The card that shows a body's mass, position, velocity, spin and orientation while the user points at it.
 * After a click, it stays, and offers to plot the body and its links. */
#include "viewer/panels/panels.h"

#include "course/geometry/body_geometry.h"
#include "viewer/ghost.h"
#include "viewer/input/game_input.h"
#include "viewer/input/mouse.h"
#include "viewer/input/study_actions.h"

#include <stdio.h>

/* In points. */
#define MARGIN 8.0f
#define PADDING 12.0f
#define ROW_HEIGHT 17.0f
#define NAME_WIDTH 66.0f
#define CARD_WIDTH 370.0f

static void write_row(Widgets *widgets, Rect *rest, const char *name, const float *numbers, int count,
                      const char *unit)
{
    const float number_width = 62;
    Rect row = rect_cut_top(rest, ROW_HEIGHT);
    widgets_label(widgets, rect_cut_left(&row, NAME_WIDTH), SMALL_TEXT(palette.faint_ink), name);
    for (int i = 0; i < count; i++) {
        char number[32];
        snprintf(number, sizeof number, fabsf(numbers[i]) < 100 ? "%.3f" : "%.2g", (double)numbers[i]);
        widgets_label(widgets, rect_cut_left(&row, number_width + (i == 0 ? 4.0f : 0)),
                      (TextStyle){12, palette.ink, FACE_MONO, ALIGN_RIGHT}, number);
    }
    rect_cut_left(&row, MARGIN);
    widgets_label(widgets, row, SMALL_TEXT(palette.faint_ink), unit);
}

static void write_turning(Widgets *widgets, Rect *rest, const FrameBody *body)
{
    const HkQuat q = body->orientation;
    write_row(widgets, rest, "spin", body->spin.raw, 3, "rad/s");
    write_row(widgets, rest, "q: x y z w", (const float[]){q.x, q.y, q.z, q.w}, 4, "");
}

/* A soft body has no orientation, so it shows the corners of its bounding box instead. */
static void write_extent(Widgets *widgets, Rect *rest, const FrameBody *body)
{
    const vec3s centre = body_to_world(body, body->box_centre);
    const vec3s lowest = glms_vec3_sub(centre, body->size), highest = glms_vec3_add(centre, body->size);
    write_row(widgets, rest, "from", lowest.raw, 3, "m");
    write_row(widgets, rest, "to", highest.raw, 3, "m");
}

/* Returns the height that it takes. */
static float write_plot_row(Viewer *viewer, Rect rest, bool only_measures)
{
    const Rect label = {rest.x, rest.y + 2, NAME_WIDTH, ROW_HEIGHT};
    rect_cut_left(&rest, NAME_WIDTH);
    ChipRow chips = chip_row_in(&viewer->widgets, rest);
    chips.only_measures = only_measures;
    PlotOffers offers = {0};
    study_list_plots(viewer, &offers);
    FOR_EACH (const PlotOffer, offer, &offers)
        chip_add(&chips, offer->label, offer->action, study_is_on(viewer, offer->action));
    LIST_FREE(&offers);
    if (!only_measures)
        widgets_label(&viewer->widgets, label, SMALL_TEXT(palette.faint_ink), "plot");
    return chip_row_height(&chips);
}

static void write_title(Widgets *widgets, Rect title, const FrameBody *body, bool is_chosen)
{
    char mass[48] = "fixed";
    if (body->mass != 0)
        snprintf(mass, sizeof mass, "%s%.4g kg", body->asleep ? "asleep, " : "", (double)body->mass);
    if (is_chosen) {
        widgets_close_button(widgets, rect_cut_right(&title, ROW_HEIGHT), (Action){DO_CHOOSE_BODY, 0});
        rect_cut_right(&title, MARGIN);
    }
    widgets_label(widgets, title, STRONG_TEXT(palette.ink), body->name);
    widgets_label(widgets, title, (TextStyle){12, palette.faint_ink, FACE_REGULAR, ALIGN_RIGHT}, mass);
}

/* The card sits in a corner, where it stays still and can be read while the body moves. If the user is
 * pointing at a body in that corner, the card moves to the top. */
static void draw_card(Viewer *viewer, const FrameBody *body, bool is_chosen)
{
    Widgets *widgets = &viewer->widgets;
    const FrameBody *in_ghost = viewer->has_ghost ? frame_body(&viewer->ghost, body->id) : NULL;
    Rect corner = rect_inset(viewer->layout.views, MARGIN);
    corner = rect_cut_right(&corner, fminf(CARD_WIDTH, corner.width));
    const float last_row =
        is_chosen ? MARGIN + write_plot_row(viewer, rect_inset(corner, PADDING), true) : ROW_HEIGHT;
    Rect card = rect_cut_bottom(&corner, (in_ghost != NULL ? 6.0f : 5.0f) * ROW_HEIGHT + last_row +
                                             2 * PADDING + MARGIN / 2);
    if (!is_chosen && rect_contains(card, viewer->mouse.pointer))
        card.y = corner.y;
    if (is_chosen)
        widgets_add_hit_area(widgets, card, (Action){DO_NOTHING, 0});
    widgets_card(widgets, card, palette.border);

    Rect rest = rect_inset(card, PADDING);
    write_title(widgets, rect_cut_top(&rest, ROW_HEIGHT), body, is_chosen);
    rect_cut_top(&rest, MARGIN / 2);
    write_row(widgets, &rest, "position", body->position.raw, 3, "m");
    if (in_ghost != NULL)
        write_row(widgets, &rest, ghost_name(viewer), in_ghost->position.raw, 3, "m");
    write_row(widgets, &rest, "velocity", body->velocity.raw, 3, "m/s");
    if (body->shape == FRAME_SOFT)
        write_extent(widgets, &rest, body);
    else
        write_turning(widgets, &rest, body);
    if (is_chosen) {
        rect_cut_top(&rest, MARGIN);
        write_plot_row(viewer, rest, false);
    } else {
        widgets_label(widgets, rest, SMALL_TEXT(palette.faint_ink),
                      body->shape == FRAME_SOFT ? "Click to plot it."
                                                : "Click to plot it, or to see its hooks.");
    }
}

void body_info_draw(Viewer *viewer)
{
    if (viewer->menu != MENU_NONE || game_has_controls(viewer))
        return;
    const FrameBody *pointed_at = mouse_target_body(viewer);
    const FrameBody *chosen = frame_body(viewer_frame(viewer), viewer->chosen_body);
    /* In a page's small view, a card that stayed would hide the scene. The page has its own buttons for
     * plots. */
    if (pointed_at != NULL && (pointed_at != chosen || viewer->is_embedded))
        draw_card(viewer, pointed_at, false);
    else if (chosen != NULL && !viewer->is_embedded)
        draw_card(viewer, chosen, true);
}
