/* The viewer's main loop. Each round handles the user's input, looks for saved files, advances the playback,
 * and draws the window if anything has changed. None of these steps waits for the student's code, so the
 * window keeps responding even if that code never returns. */
#include "viewer/viewer.h"

#include "platform/clock.h"
#include "platform/signals.h"
#include "viewer/input/actions.h"
#include "viewer/input/game_input.h"
#include "viewer/input/knob_turning.h"
#include "viewer/input/mouse.h"
#include "viewer/input/scene_choice.h"
#include "viewer/panels/notice.h"
#include "viewer/panels/warnings.h"
#include "viewer/redraw.h"
#include "viewer/status.h"

#include <stdio.h>

/* We poll the files this often, because change notifications get lost on network and WSL drives. */
#define FILE_POLL_INTERVAL_S 0.04
/* How long one round of the loop may wait for the simulation. */
#define SIMULATION_TIMEOUT_S 0.008
/* However long a round takes, it uses up no more than this of the time that the user has for reading a
 * notice or typing a further digit. */
#define MAX_COUNTDOWN_STEP_S 0.1

typedef struct Loop {
    Viewer viewer;
    Window *window;
    Redraw redraw;
    RunLogPrinter *print_run_log; /* NULL if the viewer is embedded */
    ViewerEmbedder *embedder;     /* NULL unless it is */
    uint64_t sources_stamp;       /* changes when a file is saved */
    double advanced_at;           /* when the playback last moved on, by clock_seconds() */
    double files_polled_at;       /* likewise */
    const char *last_headline;    /* the status's last headline, so that each outcome is printed only once */
} Loop;

/* How long the loop can sleep before it has something to do, unless the user does something first. */
static double seconds_until_next_round(const Loop *loop)
{
    const Playback *playback = &loop->viewer.playback;
    if (recorded_run_is_busy(&playback->run) || playback_is_catching_up(playback) ||
        inspection_is_busy(&loop->viewer.inspection))
        return 0;
    if (!loop->viewer.needs_redraw && !playback_is_playing(playback))
        return FILE_POLL_INTERVAL_S;
    const double last_frame = fmax(loop->redraw.drawn_at, loop->advanced_at - FRAME_INTERVAL_S / 2);
    return last_frame + FRAME_INTERVAL_S - clock_seconds();
}

static void handle_events(Loop *loop)
{
    Viewer *viewer = &loop->viewer;
    const Events *events = window_wait(loop->window, seconds_until_next_round(loop));
    FOR_EACH (const Event, event, events) {
        if (game_input_handle(viewer, event))
            continue;
        if (event->kind == EVENT_KEY)
            viewer_perform(viewer, action_of_key(event));
        else if (event->kind == EVENT_REDRAW)
            viewer->needs_redraw = true;
        else
            mouse_handle(viewer, event);
    }
    game_input_update(viewer);
}

static void reload_if_saved(Loop *loop)
{
    Viewer *viewer = &loop->viewer;
    const RunSetup *setup = &viewer->playback.setup;
    if (clock_seconds() - loop->files_polled_at < FILE_POLL_INTERVAL_S / 2)
        return;
    loop->files_polled_at = clock_seconds();
    const uint64_t stamp = sources_stamp(&setup->host->sources);
    if (stamp == loop->sources_stamp)
        return;
    loop->sources_stamp = stamp;
    loop->last_headline = NULL;
    verdicts_notice_saves(&viewer->verdicts);
    Scene scene;
    Problem problem;
    if (scene_find_by_name(setup->host, path_name(setup->scene.file.text), &scene, NULL) ||
        scene_find(setup->host, setup->scene.number, &scene, &problem)) {
        fprintf(stderr, "\nA file was saved: scene %d runs again.\n", scene.number);
        viewer_load_scene(viewer, &scene);
    } else {
        notice_show(viewer, "hooke: %s", problem.message);
    }
}

static void follow_scene_camera(Viewer *viewer)
{
    const FrameDisplay *display = &playback_frame(&viewer->playback)->display;
    if (!display->has_camera || (glms_vec3_eqv(display->camera.eye, viewer->steered_camera.eye) &&
                                 glms_vec3_eqv(display->camera.target, viewer->steered_camera.target)))
        return;
    viewer->steered_camera = display->camera;
    viewer->camera = camera_of_scene(display->camera);
}

static void advance_time(Loop *loop)
{
    Viewer *viewer = &loop->viewer;
    const double elapsed = clock_seconds() - loop->advanced_at;
    loop->advanced_at += elapsed;
    viewer_apply_knobs(viewer);
    const bool kept_placeholder = viewer->playback.keeps_placeholder;
    playback_advance(&viewer->playback, elapsed, SIMULATION_TIMEOUT_S);
    viewer->needs_redraw |= kept_placeholder != viewer->playback.keeps_placeholder;
    viewer->needs_redraw |=
        inspection_update(&viewer->inspection, &viewer->playback, viewer->chosen_body, SIMULATION_TIMEOUT_S);
    follow_scene_camera(viewer);
    viewer->digit_time_left -= fmin(elapsed, MAX_COUNTDOWN_STEP_S);
    notice_count_down(viewer, fmin(elapsed, MAX_COUNTDOWN_STEP_S));
}

/* The warnings go to the side panel, and the whole log goes to the terminal. */
static void show_run_log(Loop *loop)
{
    Simulation *simulation = loop->viewer.playback.run.simulation;
    loop->viewer.needs_redraw |= warnings_gather(&loop->viewer.warnings, simulation_log(simulation));
    loop->print_run_log(simulation);
}

static void print_outcome(Loop *loop)
{
    const Playback *playback = &loop->viewer.playback;
    const RunStatus status = status_of_run(&loop->viewer);
    const Failure *failure = recorded_run_failure(&playback->run);
    if (status.is_final && status.headline != loop->last_headline)
        fprintf(stderr, "Scene %d: %s. %s\n", playback->setup.scene.number, status.headline,
                failure != NULL ? failure->message : status.detail);
    loop->last_headline = status.headline;
}

static void update_verdicts(Viewer *viewer)
{
    /* The checker would compete with the scene for the processor, so it waits until the scene is shown. */
    if (!playback_has_started(&viewer->playback) && recorded_run_failure(&viewer->playback.run) == NULL)
        return;
    const WatchedTask *checked = verdicts_update(&viewer->verdicts, viewer->playback.setup.scene.number);
    if (checked == NULL)
        return;
    viewer->needs_redraw = true;
    const Verdict *verdict = &checked->verdict;
    Text repairs = {0};
    verdict_describe_repairs(verdict, "", &repairs);
    if (repairs.length > 0)
        fprintf(stderr, "Task %s: %s", checked->task->id, repairs.chars);
    text_free(&repairs);
    if (checked->has_verdict && !checked->is_searched)
        fprintf(stderr, verdict->status == VERDICT_FAIL ? "Task %s: %s. %s\n" : "Task %s: %s.\n",
                checked->task->id, verdict_status_summary(verdict->status), text_string(&verdict->message));
}

static void run_one_round(Loop *loop)
{
    handle_events(loop);
    reload_if_saved(loop);
    advance_time(loop);
    if (loop->embedder != NULL) {
        loop->embedder(&loop->viewer);
    } else {
        show_run_log(loop);
        print_outcome(loop);
    }
    redraw_if_due(&loop->redraw, &loop->viewer, loop->window);
    update_verdicts(&loop->viewer);
}

static bool open_window(Loop *loop, Problem *problem)
{
    Viewer *viewer = &loop->viewer;
    loop->window = window_open(problem);
    if (loop->window == NULL || !gl_load(window_find_function, problem))
        return false;
    viewer->widgets.canvas = canvas_new(problem);
    if (viewer->widgets.canvas != NULL)
        viewer->renderer = renderer_new(gl_is_software() ? QUALITY_FAST : QUALITY_FINE, problem);
    return viewer->renderer != NULL;
}

static void close_all(Loop *loop)
{
    Viewer *viewer = &loop->viewer;
    inspection_close(&viewer->inspection);
    kept_run_free(&viewer->kept_run);
    playback_free(&viewer->playback);
    verdicts_free(&viewer->verdicts);
    LIST_FREE(&viewer->scenes);
    LIST_FREE(&viewer->widgets.hit_areas);
    strings_free(&viewer->warnings);
    text_free(&viewer->notice);
    redraw_free(&loop->redraw);
    frame_free(&viewer->ghost);
    trails_free(&viewer->trails);
    trails_free(&viewer->ghost_trails);
    renderer_free(viewer->renderer);
    canvas_free(viewer->widgets.canvas);
    if (loop->window != NULL)
        window_close(loop->window);
}

static bool run_loop(Loop *loop, Host *host, const ViewerStart *start, Problem *problem)
{
    Viewer *viewer = &loop->viewer;
    loop->sources_stamp = sources_stamp(&host->sources);
    viewer->playback.setup = (RunSetup){.host = host, .experiment = start->replay->experiment};
    LIST_ASSIGN(&viewer->playback.setup.inputs, start->replay->inputs.items, start->replay->inputs.count);
    viewer->mouse.pointer = (Point){NAN, NAN};
    const bool opened = open_window(loop, problem);
    if (opened) {
        /* With this, Ctrl-C ends the loop in the normal way, so close_all() can stop the child processes,
         * even one that is stuck in an endless loop. */
        catch_stop_requests(host->toolchain.mode == RUN_GDB);
        viewer_load_scene(viewer, start->scene);
        viewer->plots = *start->plots;
        viewer->plots_were_asked_for = plot_choice_count(start->plots) > 0;
        loop->advanced_at = clock_seconds();
    }
    while (opened && !stop_was_requested() && !viewer->wants_to_quit && !window_is_closing(loop->window))
        run_one_round(loop);
    close_all(loop);
    return opened;
}

bool viewer_run(Host *host, const ViewerStart *start, RunLogPrinter *print, Problem *problem)
{
    Loop loop = {.print_run_log = print};
    verdicts_open(&loop.viewer.verdicts, host); /* This must come before the window opens. */
    return run_loop(&loop, host, start, problem);
}

bool viewer_run_embedded(Host *host, const ViewerStart *start, ViewerEmbedder *embedder, Problem *problem)
{
    Loop loop = {.viewer = {.is_embedded = true}, .embedder = embedder};
    return run_loop(&loop, host, start, problem);
}
