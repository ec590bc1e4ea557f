/* The badges along the top of the scene: small labels such as "gravity off" or "slow motion 1/4". */
#include "viewer/panels/panels.h"

#include "viewer/status.h"

/* In points. */
#define MARGIN 8.0f
#define BADGE_HEIGHT 24.0f

static void add_badge(Widgets *widgets, Flow *row, TextStyle style, const char *text)
{
    const float width = ceilf(canvas_text_width(widgets->canvas, style, text)) + 2 * MARGIN + 2;
    const Rect badge = flow_add(row, width, BADGE_HEIGHT);
    canvas_panel(widgets->canvas, badge);
    widgets_label(widgets, rect_inset(badge, MARGIN), style, text);
}

static void add_playback_phrases(const Viewer *viewer, Strings *phrases)
{
    const Playback *playback = &viewer->playback;
    if (playback_never_ran(playback))
        strings_add(phrases, "only a picture: your code has not run");
    else if (playback_is_catching_up(playback))
        strings_printf(phrases, "catching up: %.1f of %.1f s",
                       fmax(playback->run.received_step, 0) * (double)playback->run.settings.dt,
                       playback->cursor);
    else if (playback_is_at_reference_end(playback) && !viewer->inspection.is_open)
        strings_add(phrases, viewer->is_embedded ? "The reference ends here."
                                                 : "The reference ends here. R starts again, Space runs on.");
    else if (playback->is_lagging && playback_is_playing(playback))
        strings_printf(phrases, "slower than real time: %.0f%%", 100 * playback->pace);

    if (viewer->inspection.is_open)
        strings_add(phrases, viewer->is_embedded ? "inside the step"
                                                 : "inside the step: ← → for its phases, Esc to leave");
    else if (playback_frame(playback)->display.is_game && playback->paused)
        strings_add(phrases, "paused: Space continues");
    else if (playback_is_playing(playback) &&
             recorded_run_has_inputs_after(&playback->run, playback_frame(playback)->step) &&
             !playback_is_live(playback))
        strings_add(phrases, "replay");

    if (playback->setup.reference.samples.count == 0 || kept_run_exists(&viewer->kept_run))
        return;
    if (!status_has_reference(viewer) && !experiment_is_set(&playback->setup.experiment))
        strings_add(phrases,
                    viewer->is_embedded ? "no ghost until you restart" : "no ghost until you reset with R");
    else if (viewer->ghost_hidden && !viewer->side_by_side && !viewer->is_embedded)
        strings_add(phrases, "ghost off: O shows it");
}

void badges_draw(Viewer *viewer)
{
    Widgets *widgets = &viewer->widgets;
    Flow row = flow_in(rect_inset(viewer->layout.your_view, MARGIN));
    if (viewer->side_by_side) {
        Flow reference_row = flow_in(rect_inset(viewer->layout.reference_view, MARGIN));
        add_badge(widgets, &reference_row, STRONG_TEXT(palette.reference),
                  kept_run_exists(&viewer->kept_run) ? "Kept run" : "Reference");
        add_badge(widgets, &row, STRONG_TEXT(palette.yours),
                  viewer->playback.setup.host->sources.use_solution ? "Solutions" : "Yours");
    }
    Strings phrases = {0};
    status_add_conditions(viewer, &phrases);
    add_playback_phrases(viewer, &phrases);
    for (size_t i = 0; i < phrases.count; i++)
        add_badge(widgets, &row, SMALL_TEXT(palette.ink), phrases.items[i]);
    strings_free(&phrases);
}
