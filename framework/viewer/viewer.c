/* The viewer's loop. Each turn listens to the user, looks for saved files, moves the playback on,
 * and draws if anything has changed. None of it waits for a student's code. */
#include "viewer/viewer.h"

#include "platform/clock.h"
#include "platform/signals.h"
#include "viewer/panels/warnings.h"
#include "viewer/screenshot.h"
#include "viewer/state.h"

#include <stdio.h>

/* All in seconds. */
#define FRAME_INTERVAL (1.0 / 60)
#define WATCH_INTERVAL 0.04  /* file events get lost on network and WSL drives, so files are polled */
#define FRAME_PATIENCE 0.008 /* how long a turn may wait for the simulation */
#define WORKING_INTERVAL 0.5 /* between pictures while compiling or catching up, which need the processor */
#define LONGEST_COUNTED 0.1  /* of one turn, toward the time that the user has to read or to type */

typedef struct Loop {
    Viewer viewer;
    Window *window;
    RemarkPrinter *print_run_log;
    uint64_t stamp; /* of the files */
    double turned_at, watched_at, drawn_at;
    double working_since; /* when the playback last had what it wanted */
    int drawn_step;
    Text title;
    const char *announced; /* the headline last seen */
} Loop;

static void listen_to_user(Loop *loop)
{
    Viewer *viewer = &loop->viewer;
    const Playback *playback = &viewer->playback;
    double patience = WATCH_INTERVAL;
    if (take_is_busy(&playback->take) || playback_is_catching_up(playback))
        patience = 0;
    else if (viewer->is_stale || playback_is_playing(playback))
        patience =
            fmax(loop->drawn_at, loop->turned_at - FRAME_INTERVAL / 2) + FRAME_INTERVAL - clock_seconds();

    const Events *events = window_wait(loop->window, patience);
    FOR_EACH (const Event, event, events) {
        if (event->kind == EVENT_KEY)
            viewer_perform(viewer, action_of_key(event));
        else if (event->kind == EVENT_DAMAGE)
            viewer->is_stale = true;
        else
            mouse_handle(viewer, event);
    }
}

static void watch_files(Loop *loop)
{
    Viewer *viewer = &loop->viewer;
    const RunSetup *script = &viewer->playback.script;
    if (clock_seconds() - loop->watched_at < WATCH_INTERVAL / 2)
        return;
    loop->watched_at = clock_seconds();
    const uint64_t stamp = sources_stamp(&script->host->sources);
    if (stamp == loop->stamp)
        return;
    loop->stamp = stamp;
    loop->announced = NULL;
    verdicts_notice_saves(&viewer->verdicts);
    Scene scene;
    Problem problem;
    if (scene_find(script->host, script->scene.number, &scene, &problem)) {
        fprintf(stderr, "\nA file was saved: scene %d runs again.\n", scene.number);
        viewer_load(viewer, &scene);
    } else {
        viewer_notify(viewer, "hooke: %s", problem.message);
    }
}

static void let_time_pass(Loop *loop)
{
    Viewer *viewer = &loop->viewer;
    const double elapsed = clock_seconds() - loop->turned_at;
    loop->turned_at += elapsed;
    playback_advance(&viewer->playback, elapsed, FRAME_PATIENCE);
    viewer->digit_left -= fmin(elapsed, LONGEST_COUNTED);
    viewer->notice_left -= fmin(elapsed, LONGEST_COUNTED);
    if (viewer->notice_left <= 0 && viewer->notice.length > 0) {
        text_cut(&viewer->notice, 0);
        viewer->is_stale = true;
    }
}

static void pass_on_remarks(Loop *loop)
{
    Simulation *simulation = loop->viewer.playback.take.simulation;
    loop->viewer.is_stale |= warnings_gather(&loop->viewer.warnings, simulation_log(simulation));
    loop->print_run_log(simulation);
}

static void announce_standing(Loop *loop)
{
    const Playback *playback = &loop->viewer.playback;
    const Standing standing = status_standing(&loop->viewer);
    const Failure *failure = take_failure(&playback->take);
    if (standing.is_final && standing.headline != loop->announced)
        fprintf(stderr, "Scene %d: %s. %s\n", playback->script.scene.number, standing.headline,
                failure != NULL ? failure->message : standing.detail);
    loop->announced = standing.headline;
}

/* The checker starts only once the scene has, and its picture is on the screen. */
static void gather_verdicts(Loop *loop)
{
    Viewer *viewer = &loop->viewer;
    if (!playback_has_started(&viewer->playback) && take_failure(&viewer->playback.take) == NULL)
        return;
    const TaskNote *note = verdicts_work(&viewer->verdicts, viewer->playback.script.scene.number);
    if (note == NULL)
        return;
    viewer->is_stale = true;
    if (note->known)
        fprintf(stderr, note->status == VERDICT_FAIL ? "Task %s: %s. %s\n" : "Task %s: %s.\n", note->task->id,
                task_note_summary(note), text_string(&note->message));
}

static void save_screenshot(Viewer *viewer, WindowSize size)
{
    Path file;
    Problem problem;
    viewer->wants_screenshot = false;
    if (screenshot_save(viewer->playback.script.scene.number, size, &file, &problem))
        viewer_notify(viewer, "Saved %s", file.text);
    else
        viewer_notify(viewer, "hooke: %s", problem.message);
}

static void notice_changes(Loop *loop)
{
    Viewer *viewer = &loop->viewer;
    Text title = {0};
    status_title(viewer, &title);
    if (!string_is(text_string(&title), text_string(&loop->title)) ||
        playback_frame(&viewer->playback)->step != loop->drawn_step ||
        playback_is_catching_up(&viewer->playback))
        viewer->is_stale = true;
    text_free(&loop->title);
    loop->title = title;
}

static bool is_time_to_draw(Loop *loop)
{
    const Viewer *viewer = &loop->viewer;
    const Playback *playback = &viewer->playback;
    const double now = clock_seconds();
    const bool is_working = playback_is_catching_up(playback) ||
                            (!playback_has_started(playback) && take_is_busy(&playback->take));
    if (!is_working || viewer->mouse.gesture != GESTURE_NONE)
        loop->working_since = now;
    else if (now - loop->working_since < WORKING_INTERVAL)
        return false;
    return now - loop->drawn_at >=
           (is_working && loop->working_since < now ? WORKING_INTERVAL / 5 : FRAME_INTERVAL);
}

static void draw(Loop *loop)
{
    Viewer *viewer = &loop->viewer;
    const WindowSize size = window_size(loop->window);
    loop->drawn_at = clock_seconds();
    loop->drawn_step = playback_frame(&viewer->playback)->step;
    viewer->is_stale = false;
    if (size.width > 0 && size.height > 0) {
        screen_draw(viewer, size);
        if (viewer->wants_screenshot)
            save_screenshot(viewer, size);
        window_present(loop->window);
    }
    window_set_title(loop->window, text_string(&loop->title));
}

static void turn(Loop *loop)
{
    listen_to_user(loop);
    watch_files(loop);
    let_time_pass(loop);
    pass_on_remarks(loop);
    announce_standing(loop);
    notice_changes(loop);
    if (is_time_to_draw(loop) && loop->viewer.is_stale)
        draw(loop);
    gather_verdicts(loop);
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
    playback_free(&viewer->playback);
    verdicts_free(&viewer->verdicts);
    LIST_FREE(&viewer->scenes);
    LIST_FREE(&viewer->widgets.spots);
    strings_free(&viewer->warnings);
    text_free(&viewer->notice);
    text_free(&loop->title);
    frame_free(&viewer->ghost);
    trails_free(&viewer->trails);
    trails_free(&viewer->ghost_trails);
    renderer_free(viewer->renderer);
    canvas_free(viewer->widgets.canvas);
    if (loop->window != NULL)
        window_close(loop->window);
}

bool viewer_run(Host *host, const Scene *scene, const Experiment *experiment, RemarkPrinter *print,
                Problem *problem)
{
    Loop loop = {.print_run_log = print, .stamp = sources_stamp(&host->sources)};
    Viewer *viewer = &loop.viewer;
    viewer->playback.script = (RunSetup){.host = host, .experiment = *experiment};
    viewer->mouse.pointer = (Point){NAN, NAN};
    const bool opened = open_window(&loop, problem);
    if (opened) {
        /* Ending through the loop stops the child processes too, even one in an endless loop. */
        catch_stop_requests(host->toolchain.mode == RUN_GDB);
        verdicts_open(&viewer->verdicts, host);
        viewer_load(viewer, scene);
        loop.turned_at = clock_seconds();
    }
    while (opened && !stop_was_requested() && !viewer->wants_to_quit && !window_is_closing(loop.window))
        turn(&loop);
    close_all(&loop);
    return opened;
}
