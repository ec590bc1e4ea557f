/* What the side panel shows while the user looks inside a step: its phases, what the chosen one changed, and
 * the calls of hooks on the chosen body. */
#include "viewer/panels/panels.h"

#include "viewer/inspection/phase_words.h"

/* In points. */
#define PADDING 8.0f
#define CALL_HEIGHT 20.0f

#define VALUES_TEXT(colour) ((TextStyle){11, (colour), FACE_MONO, ALIGN_LEFT})

/* Writes the text, and then frees it. */
static void write_text(Widgets *widgets, Rect *column, TextStyle style, Text *text)
{
    widgets_write(widgets, column, style, text_string(text));
    text_free(text);
}

/* Each attempt at a substep starts with its contacts. */
static int attempt_of(const StepRecord *record, const Phase *phase)
{
    int count = 0;
    for (const Phase *earlier = record->phases.items; earlier <= phase; earlier++)
        count += earlier->kind == PHASE_CONTACTS;
    return count > 1 ? count : 1;
}

/* Only the substep of the shown phase is listed, since a step may have dozens. */
static void write_phases(Widgets *widgets, Rect *column, const StepRecord *record, const Phase *shown)
{
    ChipRow chips = chip_row_in(widgets, *column);
    const int shown_attempt = attempt_of(record, shown);
    FOR_EACH (const Phase, phase, &record->phases) {
        const Action action = {DO_PHASE, (int)(phase - record->phases.items)};
        const int attempt = attempt_of(record, phase);
        Text name = {0};
        if (phase->kind == PHASE_CONTACTS && abs(attempt - shown_attempt) == 1)
            text_add(&name, attempt < shown_attempt ? "earlier…" : "later…");
        else if (attempt == shown_attempt && phase_pass_number(record, phase) > 1)
            text_printf(&name, "%d", phase_pass_number(record, phase));
        else if (attempt == shown_attempt || phase->kind < PHASE_CONTACTS)
            phase_print_name(&name, record, phase);
        if (name.length > 0)
            chip_add(&chips, name.chars, action, phase == shown);
        text_free(&name);
    }
    rect_cut_top(column, chip_row_height(&chips) + PADDING);
}

static void write_call(Widgets *widgets, Rect *column, const HookCall *call)
{
    Text values = {0};
    widgets_write(widgets, column, SMALL_TEXT(palette.faint_ink), "What came out:");
    call_print_outputs(&values, call);
    write_text(widgets, column, VALUES_TEXT(palette.accent), &values);
    widgets_write(widgets, column, SMALL_TEXT(palette.faint_ink),
                  "What went in (all else is 0, or not turned):");
    call_print_inputs(&values, call);
    write_text(widgets, column, VALUES_TEXT(palette.ink), &values);
    rect_cut_top(column, PADDING);
}

static void write_calls(Viewer *viewer, Rect *column, const StepRecord *record, const Phase *phase)
{
    Widgets *widgets = &viewer->widgets;
    const FrameBody *body = frame_body(&phase->frame, viewer->chosen_body);
    Text text = {0};
    sidebar_write_heading(widgets, column, "CALLS OF HOOKS");
    if (body == NULL)
        text_add(&text, "Click on a body to see each call of a hook on it.");
    else if (body->shape == FRAME_SOFT)
        text_add(&text, "Calls are listed only for rigid bodies.");
    else if (phase->call_count == 0)
        text_printf(&text, "This phase called no hook on “%s”.", body->name);
    write_text(widgets, column, SMALL_TEXT(palette.faint_ink), &text);
    for (size_t i = 0; i < phase->call_count; i++) {
        const HookCall *call = &record->calls.items[phase->first_call + i];
        const bool is_shown = i == viewer->inspection.call;
        const Rect row = rect_cut_top(column, CALL_HEIGHT);
        /* A row that is scrolled out of sight must not catch clicks on whatever is there. */
        if (rect_contains(viewer->layout.sidebar, (Point){row.x, row.y + row.height / 2}))
            widgets_button(widgets, row, (Action){DO_CALL, (int)i}, is_shown);
        call_print_heading(&text, call, &phase->frame, viewer->playback.setup.host->course);
        widgets_label(widgets, row, SMALL_TEXT(palette.ink), text_string(&text));
        text_free(&text);
        if (is_shown)
            write_call(widgets, column, call);
    }
}

void step_panel_write(Viewer *viewer, Rect *column)
{
    Widgets *widgets = &viewer->widgets;
    const StepRecord *record = inspection_record(&viewer->inspection);
    const Phase *phase = inspection_phase(&viewer->inspection);
    Text text = {0};
    text_printf(&text, "INSIDE STEP %d", playback_frame(&viewer->playback)->step + 1);
    sidebar_write_heading(widgets, column, text.chars);
    text_free(&text);
    if (phase == NULL) {
        const bool has_failed = viewer->inspection.is_ready || playback_never_ran(&viewer->playback);
        widgets_write(widgets, column, BODY_TEXT(palette.faint_ink),
                      has_failed ? "The run does not get this far." : "Replaying the run…");
        return;
    }
    rect_cut_top(column, PADDING / 2);
    write_phases(widgets, column, record, phase);
    phase_print_name(&text, record, phase);
    write_text(widgets, column, TITLE_TEXT(palette.ink), &text);
    widgets_write(widgets, column, SMALL_TEXT(palette.ink), phase_explanation(phase->kind));
    rect_cut_top(column, PADDING);
    phase_print_findings(&text, record, phase);
    write_text(widgets, column, SMALL_TEXT(palette.accent), &text);
    write_calls(viewer, column, record, phase);
}
