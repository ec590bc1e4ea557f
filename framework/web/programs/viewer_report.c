/* The viewer's state as JSON. */
#include "web/programs/viewer_report.h"

#include "base/json.h"
#include "viewer/input/game_input.h"
#include "viewer/panels/panels.h"
#include "viewer/status.h"
#include "web/programs/viewer_controls.h"
#include "web/programs/viewer_studies.h"

#include <stdio.h>

static const char *tone_of(const RunStatus *status)
{
    if (!status->is_final)
        return "neutral";
    if (memcmp(&status->colour, &palette.warning, sizeof(Colour)) == 0)
        return "warning";
    return memcmp(&status->colour, &palette.good, sizeof(Colour)) == 0 ? "good" : "bad";
}

static void add_status(Text *json, const Viewer *viewer)
{
    const RunStatus status = status_of_run(viewer);
    const Failure *failure = recorded_run_failure(&viewer->playback.run);
    json_add_text(json, "headline", status.headline);
    json_add_text(json, "detail", status.detail);
    json_add_text(json, "tone", tone_of(&status));
    json_add_text(json, "failure", failure != NULL ? failure->message : "");
}

static void add_playback(Text *json, const Viewer *viewer)
{
    const Playback *playback = &viewer->playback;
    const RecordedRun *run = &playback->run;
    const bool differs = recorded_run_is_comparable(run) && run->comparison.status == SCENE_DIFFERS;
    json_add_bool(json, "started", playback_has_started(playback));
    json_add_bool(json, "playing", playback_is_playing(playback));
    json_add_number(json, "time",
                    playback_is_playing(playback) ? playback_frame(playback)->time : playback->cursor);
    json_add_bool(json, "gameHasControls", game_has_controls(viewer));
    json_add_number(json, "duration", timeline_duration(viewer));
    json_add_number(json, "leavesAt", differs ? run->comparison.leaves_at : (double)NAN);
}

/* The log is never emptied, so that the page always gets all of it. Each of its texts has a limit. */
static void add_log(Text *json, const RunLog *log, const Course *course)
{
    Strings tasks = {0};
    run_log_list_unwritten_tasks(log, course, &tasks);
    json_add_strings(json, "unwritten", &tasks);
    strings_free(&tasks);
    json_add_text(json, "warnings", text_string(&log->compiler));
    json_add_text(json, "engine", text_string(&log->engine));
    json_add_text(json, "printed", text_string(&log->printed));
}

/* Prints the object, unless it is the same as `last`, and then keeps it there. */
static void print_if_changed(Text *json, Text *last)
{
    if (!string_is(json->chars, text_string(last)))
        printf("%s}\n", json->chars);
    text_free(last);
    *last = *json;
}

static void report_studies(const Viewer *viewer)
{
    static Text last;
    Text json = {0};
    text_add(&json, "{");
    viewer_report_knobs(&json, viewer);
    viewer_report_chosen_body(&json, viewer);
    viewer_report_step(&json, viewer);
    print_if_changed(&json, &last);
}

/* A large scene's list is long, so it is not even written out unless its length or its run is new. */
static void report_bodies(const Viewer *viewer)
{
    static Text last;
    static size_t last_count;
    static int last_step;
    const Frame *frame = playback_frame(&viewer->playback);
    const bool is_new = frame->bodies.count != last_count || frame->step < last_step || frame->step == 0;
    last_count = frame->bodies.count;
    last_step = frame->step;
    if (!is_new)
        return;
    Text json = {0};
    text_add(&json, "{");
    viewer_report_bodies(&json, viewer);
    print_if_changed(&json, &last);
}

void viewer_report_changes(Viewer *viewer)
{
    static Text last_state, last_log;
    const RunSetup *setup = &viewer->playback.setup;
    Text state = {0};
    text_add(&state, "{");
    json_add_number(&state, "scene", setup->scene.number);
    json_add_text(&state, "title", setup->scene.title);
    json_add_text(&state, "lookFor", setup->scene.look_for);
    add_status(&state, viewer);
    add_playback(&state, viewer);
    Strings on = {0};
    viewer_controls_list_on(viewer, &on);
    json_add_strings(&state, "on", &on);
    strings_free(&on);
    print_if_changed(&state, &last_state);

    /* The log can be long, and changes far less often than the time, so it has a line of its own. */
    Text log = {0};
    text_add(&log, "{");
    add_log(&log, simulation_log(viewer->playback.run.simulation), setup->host->course);
    print_if_changed(&log, &last_log);
    report_studies(viewer);
    report_bodies(viewer);
    fflush(stdout);
}
