/* What floats over the scene: short notes along its top, a body's state, and a passing notice. */
#include "viewer/state.h"

#include <stdio.h>

/* In points. */
#define MARGIN 8.0f
#define PADDING 12.0f
#define NOTE_HEIGHT 24.0f
#define ROW_HEIGHT 17.0f
#define BODY_CARD_WIDTH 370.0f

/* Notes fill a row from the left, and then the next. */
typedef struct Shelf {
    Widgets *widgets;
    Rect area;
    Point next;
} Shelf;

static Shelf shelf_in(Widgets *widgets, Rect view)
{
    const Rect area = rect_inset(view, MARGIN);
    return (Shelf){widgets, area, {area.x, area.y}};
}

static void add_note(Shelf *shelf, TextStyle style, const char *text)
{
    const float wanted = ceilf(canvas_text_width(shelf->widgets->canvas, style, text)) + 2 * MARGIN + 2;
    const float width = fminf(wanted, shelf->area.width);
    if (shelf->next.x + width > shelf->area.x + shelf->area.width)
        shelf->next = (Point){shelf->area.x, shelf->next.y + NOTE_HEIGHT + MARGIN / 2};
    const Rect note = {shelf->next.x, shelf->next.y, width, NOTE_HEIGHT};
    canvas_panel(shelf->widgets->canvas, note);
    widgets_label(shelf->widgets, rect_inset(note, MARGIN), style, text);
    shelf->next.x += width + MARGIN / 2;
}

static void add_notes_on_time(const Viewer *viewer, Strings *notes)
{
    const Playback *playback = &viewer->playback;
    if (playback_never_ran(playback))
        strings_add(notes, "only a picture: your code has not run");
    else if (playback_is_catching_up(playback))
        strings_printf(notes, "catching up: %.1f of %.1f s",
                       fmax(playback->take.received, 0) * (double)playback->take.settings.dt,
                       playback->cursor);
    else if (playback_is_at_reference_end(playback))
        strings_add(notes, "The reference ends here. R starts again, Space runs on.");
    else if (playback->lagging && playback_is_playing(playback))
        strings_printf(notes, "slower than real time: %.0f%%", 100 * playback->pace);

    if (playback->script.reference.samples.count == 0)
        return;
    if (!status_has_reference(viewer) && !experiment_is_set(&playback->script.experiment))
        strings_add(notes, "no ghost until you reset with R");
    else if (viewer->ghost_hidden && !viewer->side_by_side)
        strings_add(notes, "ghost off: O shows it");
}

static void draw_notes(Viewer *viewer)
{
    Shelf shelf = shelf_in(&viewer->widgets, viewer->layout.yours);
    if (viewer->side_by_side) {
        Shelf other = shelf_in(&viewer->widgets, viewer->layout.reference);
        add_note(&other, STRONG_TEXT(palette.reference), "Reference");
        add_note(&shelf, STRONG_TEXT(palette.yours),
                 viewer->playback.script.host->sources.use_solution ? "Solutions" : "Yours");
    }
    Strings notes = {0};
    status_add_conditions(viewer, &notes);
    add_notes_on_time(viewer, &notes);
    for (size_t i = 0; i < notes.count; i++)
        add_note(&shelf, SMALL_TEXT(palette.ink), notes.items[i]);
    strings_free(&notes);
}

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

/* In a corner, where it holds still and can be read while the body moves. */
static void draw_body_card(Viewer *viewer, const FrameBody *body)
{
    Widgets *widgets = &viewer->widgets;
    const FrameBody *twin = status_has_reference(viewer) ? frame_body(&viewer->ghost, body->id) : NULL;
    const float height = (twin != NULL ? 6.0f : 5.0f) * ROW_HEIGHT + 2 * PADDING + MARGIN / 2;
    Rect corner = rect_inset(viewer->layout.stage, MARGIN);
    corner = rect_cut_right(&corner, fminf(BODY_CARD_WIDTH, corner.width));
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
    if (twin != NULL)
        write_row(widgets, &rest, "reference", twin->position.raw, 3, "m");
    write_row(widgets, &rest, "velocity", body->velocity.raw, 3, "m/s");
    write_row(widgets, &rest, "spin", body->spin.raw, 3, "rad/s");
    write_row(widgets, &rest, "q: x y z w", (const float[]){q.x, q.y, q.z, q.w}, 4, "");
}

static void draw_notice(Viewer *viewer, Rect room)
{
    Canvas *canvas = viewer->widgets.canvas;
    const TextStyle style = BODY_TEXT(palette.paper);
    const char *text = text_string(&viewer->notice);
    const float width = fminf(canvas_text_width(canvas, style, text) + 2, room.width - 2 * MARGIN);
    const float height = canvas_paragraph_height(canvas, width, style, text) + 1;
    const Rect words = {roundf(room.x + (room.width - width) / 2), room.y + room.height - height - MARGIN,
                        width, height};
    canvas_fill(canvas, rect_inset(words, -MARGIN), CORNER_RADIUS, palette.ink);
    canvas_paragraph(canvas, words, style, text);
}

void cards_draw(Viewer *viewer)
{
    const Rect outer_clip = canvas_clip(viewer->widgets.canvas, viewer->layout.stage);
    draw_notes(viewer);
    const FrameBody *body = viewer->menu == MENU_NONE ? mouse_body(viewer) : NULL;
    if (body != NULL)
        draw_body_card(viewer, body);
    if (viewer->notice.length > 0 && !viewer->wants_screenshot)
        draw_notice(viewer, rect_inset(viewer->layout.stage, MARGIN));
    canvas_clip(viewer->widgets.canvas, outer_clip);
}
