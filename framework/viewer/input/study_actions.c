/* None of these actions changes the run. */
#include "viewer/input/study_actions.h"

#include "viewer/input/mouse.h"
#include "viewer/panels/notice.h"
#include "viewer/saving.h"

#include <stdio.h>

enum {
    MAX_LINKS_OFFERED = 8
};

static Measurement asked_for(const Viewer *viewer, Action action)
{
    const bool is_link = action.kind == DO_PLOT_LINK;
    return measurement_of(is_link ? MEASURE_TENSION : (Measure)action.number, viewer_frame(viewer),
                          viewer->chosen_body, is_link ? action.number : 0);
}

static void toggle_measurement(Viewer *viewer, Measurement measurement)
{
    measurements_toggle(&viewer->plots.measurements, measurement);
    if (!viewer_shows_plots(viewer))
        viewer->plots_toggled = !viewer->plots_toggled;
}

static void toggle_kept_run(Viewer *viewer)
{
    const RecordedRun *run = &viewer->playback.run;
    if (kept_run_exists(&viewer->kept_run) || !playback_has_started(&viewer->playback)) {
        kept_run_free(&viewer->kept_run);
        return;
    }
    kept_run_copy(&viewer->kept_run, run);
    viewer->ghost_hidden = false;
    notice_show(viewer, "The first %.3g s of this run are now the ghost. Change something, and compare.",
                history_last_step(&run->history) * (double)run->settings.dt);
}

static void save_replay(Viewer *viewer)
{
    const Playback *playback = &viewer->playback;
    const Replay replay = {playback->setup.experiment, playback->run.inputs,
                           recorded_run_furthest_step(&playback->run) * (double)playback->run.settings.dt};
    Text text = {0};
    replay_print(&text, &replay, playback->setup.scene.number);
    Path file;
    Problem problem;
    if (replay_save(playback->setup.scene.number, &text, &file, &problem))
        notice_show(viewer, "Saved %s", file.text);
    else
        notice_show(viewer, "hooke: %s", problem.message);
    text_free(&text);
}

static void toggle_inspection(Viewer *viewer)
{
    viewer->sidebar_scroll = 0;
    if (viewer->inspection.is_open) {
        inspection_close(&viewer->inspection);
    } else if (viewer->playback.setup.host->toolchain.mode == RUN_GDB) {
        notice_show(viewer, "With --gdb, the debugger shows each call. Leave it out to see the phases.");
    } else {
        mouse_end_gesture(viewer);
        inspection_open(&viewer->inspection, &viewer->playback);
        if (viewer->layout.header.width > 0)
            viewer->sidebar_toggled = !viewer->sidebar_toggled;
    }
}

static void choose_call(Inspection *inspection, int index)
{
    const Phase *phase = inspection_phase(inspection);
    if (phase != NULL && index >= 0 && (size_t)index < phase->call_count)
        inspection->call = (size_t)index;
}

/* While a step is open, the arrows move through its phases and its calls. */
static bool perform_in_step(Viewer *viewer, Action action)
{
    Inspection *inspection = &viewer->inspection;
    if (action.kind == DO_STEP) {
        inspection_move(inspection, &viewer->playback, action.number);
    } else if (action.kind == DO_PHASE) {
        inspection->phase = (size_t)action.number;
        inspection->call = 0;
    } else if (action.kind == DO_CALL || action.kind == DO_PASSES) {
        choose_call(inspection,
                    action.kind == DO_CALL ? action.number : (int)inspection->call - action.number);
    } else {
        return false;
    }
    return true;
}

bool study_perform(Viewer *viewer, Action action)
{
    switch (action.kind) {
    case DO_CHOOSE_BODY:
        viewer->chosen_body = action.number;
        viewer->inspection.call = 0;
        return true;
    case DO_PLOT_BODY:
    case DO_PLOT_LINK:
        toggle_measurement(viewer, asked_for(viewer, action));
        return true;
    case DO_CLOSE_PLOT:
        if (action.number < viewer->plots.measurements.count)
            measurements_toggle(&viewer->plots.measurements, viewer->plots.measurements.items[action.number]);
        return true;
    case DO_KEEP_RUN:
        toggle_kept_run(viewer);
        return true;
    case DO_SAVE_REPLAY:
        save_replay(viewer);
        return true;
    case DO_INSPECT:
        toggle_inspection(viewer);
        return true;
    default:
        return viewer->inspection.is_open && perform_in_step(viewer, action);
    }
}

bool study_is_on(const Viewer *viewer, Action action)
{
    if (action.kind == DO_PLOT_BODY || action.kind == DO_PLOT_LINK)
        return measurements_contain(&viewer->plots.measurements, asked_for(viewer, action));
    if (action.kind == DO_KEEP_RUN)
        return kept_run_exists(&viewer->kept_run);
    return action.kind == DO_INSPECT && viewer->inspection.is_open;
}

/* A soft body has no spin, but how it sags and squashes is worth seeing. */
static bool is_offered(Measure measure, const FrameBody *body)
{
    return body->shape == FRAME_SOFT ? measure != MEASURE_SPIN : measure < MEASURE_BOTTOM;
}

void study_list_plots(const Viewer *viewer, PlotOffers *offers)
{
    const Frame *frame = viewer_frame(viewer);
    const FrameBody *body = frame_body(frame, viewer->chosen_body);
    if (body == NULL)
        return;
    for (Measure measure = 0; measure < MEASURE_TENSION; measure++) {
        PlotOffer offer = {.action = {DO_PLOT_BODY, (int)measure}};
        snprintf(offer.label, sizeof offer.label, "%s", measure_name(measure));
        if (is_offered(measure, body))
            LIST_ADD(offers, offer);
    }
    int links = 0;
    FOR_EACH (const FrameLink, link, &frame->links) {
        const int other_id = link_other_end(link, viewer->chosen_body);
        const FrameBody *other = other_id != 0 ? frame_body(frame, other_id) : NULL;
        if (other == NULL || links++ >= MAX_LINKS_OFFERED)
            continue;
        PlotOffer offer = {.action = {DO_PLOT_LINK, other_id}};
        snprintf(offer.label, sizeof offer.label, "tension to %s", other->name);
        LIST_ADD(offers, offer);
    }
}
