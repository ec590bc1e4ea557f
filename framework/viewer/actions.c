/* What each key and button does. */
#include "viewer/state.h"

#include <stdarg.h>
#include <stdio.h>

#define NOTICE_SECONDS 4.0
#define SECOND_DIGIT_SECONDS 1.2
#define REWIND_SECONDS 1.0

enum {
    SLOWER_BY = 4,
    SLOWEST = 16,
    MAX_PASSES = 128
};

void viewer_notify(Viewer *viewer, const char *format, ...)
{
    char message[sizeof(Problem)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", message);
    text_cut(&viewer->notice, 0);
    text_add_printable(&viewer->notice, message, strlen(message));
    viewer->notice_left = NOTICE_SECONDS;
    viewer->is_stale = true;
}

static void forget_take(Viewer *viewer)
{
    mouse_let_go(viewer);
    strings_free(&viewer->warnings);
}

void viewer_load(Viewer *viewer, const Scene *scene)
{
    if (scene->number != viewer->playback.script.scene.number || !viewer->camera_is_placed) {
        viewer->camera_is_placed = !scene->broken;
        viewer->camera = camera_of_scene(scene->camera);
        viewer->sidebar_scroll = 0;
        viewer->verdicts.saved = NULL;
    }
    forget_take(viewer);
    playback_load(&viewer->playback, scene);
}

static void reset(Viewer *viewer)
{
    forget_take(viewer);
    playback_reset(&viewer->playback);
}

static void choose_scene(Viewer *viewer, int number)
{
    Scene scene;
    if (!scene_find(viewer->playback.script.host, number, &scene, NULL)) {
        viewer_notify(viewer, "There is no scene %d. L lists them.", number);
        return;
    }
    viewer->playback.paused = false;
    viewer->menu = MENU_NONE;
    viewer_load(viewer, &scene);
}

/* The first digit acts at once, so that scenes 1 to 9 need no waiting. */
static void type_digit(Viewer *viewer, int digit)
{
    const bool is_second = viewer->digit_left > 0;
    const int both = 10 * viewer->first_digit + digit;
    Scene scene;
    if (is_second && scene_find(viewer->playback.script.host, both, &scene, NULL))
        choose_scene(viewer, both);
    else if (digit != 0)
        choose_scene(viewer, digit);
    viewer->digit_left = viewer->playback.script.scene.number == both && is_second ? 0 : SECOND_DIGIT_SECONDS;
    viewer->first_digit = digit;
}

static void list_scenes(Viewer *viewer)
{
    Problem problem;
    viewer->scenes.count = 0;
    if (!scene_list(viewer->playback.script.host, &viewer->scenes, &problem))
        viewer_notify(viewer, "hooke: %s", problem.message);
}

static void choose_neighbour(Viewer *viewer, int direction)
{
    list_scenes(viewer);
    const size_t count = viewer->scenes.count;
    for (size_t i = 0; i < count; i++) {
        const int number = viewer->scenes.items[direction > 0 ? i : count - 1 - i].number;
        if ((number - viewer->playback.script.scene.number) * direction > 0) {
            choose_scene(viewer, number);
            return;
        }
    }
}

static void toggle_menu(Viewer *viewer, Menu menu)
{
    viewer->menu = viewer->menu == menu ? MENU_NONE : menu;
    viewer->menu_scroll = 0;
    if (viewer->menu == MENU_SCENES)
        list_scenes(viewer);
}

static void show_reference_moment(Viewer *viewer)
{
    Playback *playback = &viewer->playback;
    if (playback->take.inputs.count > 0)
        reset(viewer);
    playback->paused = true;
    playback_seek(playback, (double)playback->script.scene.picture_time);
    viewer->camera = camera_of_scene(playback->script.scene.camera);
}

static void change_experiment(Playback *playback, Action action)
{
    Experiment experiment = playback_experiment(playback);
    if (action.verb == DO_GRAVITY) {
        experiment.no_gravity = !experiment.no_gravity;
    } else if (action.verb == DO_WARM_START) {
        experiment.no_warm_start = !experiment.no_warm_start;
    } else {
        const int passes = playback_passes(playback);
        if (passes == 0 || (action.number > 0 ? passes >= MAX_PASSES : passes == 1))
            return;
        experiment.passes = action.number > 0 ? passes * 2 : passes / 2;
    }
    playback_act(playback, (Input){.kind = INPUT_EXPERIMENT, .experiment = experiment});
}

static void move_in_time(Viewer *viewer, Action action)
{
    Playback *playback = &viewer->playback;
    mouse_let_go(viewer);
    if (action.verb == DO_STEP)
        playback_step(playback, action.number);
    else if (action.verb == DO_REWIND)
        playback_seek(playback, playback->cursor - REWIND_SECONDS);
    else if (action.verb == DO_GO_TO_START)
        playback_seek(playback, 0);
    else
        playback_seek(playback, take_head(&playback->take) * (double)playback->take.settings.dt);
    playback->paused = true;
}

static void flip(bool *flag)
{
    *flag = !*flag;
}

/* The actions that leave the run alone. */
static void change_view(Viewer *viewer, Action action)
{
    switch (action.verb) {
    case DO_GHOST:
        flip(&viewer->ghost_hidden);
        break;
    case DO_SIDE_BY_SIDE:
        flip(&viewer->side_by_side);
        break;
    case DO_OVERLAY:
        flip(&viewer->overlays.shown[action.number]);
        break;
    case DO_PLOTS:
        flip(&viewer->plots_hidden);
        break;
    case DO_SIDEBAR:
        flip(&viewer->sidebar_toggled);
        break;
    case DO_SCENE_LIST:
    case DO_HELP:
        toggle_menu(viewer, action.verb == DO_HELP ? MENU_HELP : MENU_SCENES);
        break;
    case DO_CLOSE_MENU:
        viewer->menu = MENU_NONE;
        break;
    case DO_RESET_CAMERA:
        viewer->camera = camera_of_scene(viewer->playback.script.scene.camera);
        break;
    case DO_SCREENSHOT:
        viewer->wants_screenshot = true;
        break;
    case DO_QUIT:
        viewer->wants_to_quit = true;
        break;
    default:
        break;
    }
}

void viewer_perform(Viewer *viewer, Action action)
{
    Playback *playback = &viewer->playback;
    if (action.verb != DO_DIGIT)
        viewer->digit_left = 0;
    viewer->is_stale = true;

    switch (action.verb) {
    case DO_PAUSE:
        playback_toggle_pause(playback);
        break;
    case DO_STEP:
    case DO_REWIND:
    case DO_GO_TO_START:
    case DO_GO_TO_LATEST:
        move_in_time(viewer, action);
        break;
    case DO_SLOW_MOTION:
        playback->slowness = playback->slowness < SLOWEST ? playback->slowness * SLOWER_BY : 1;
        break;
    case DO_RESET:
        reset(viewer);
        break;
    case DO_REFERENCE_MOMENT:
        mouse_let_go(viewer);
        show_reference_moment(viewer);
        break;
    case DO_GRAVITY:
    case DO_WARM_START:
    case DO_PASSES:
        change_experiment(playback, action);
        break;
    case DO_PUSH:
        mouse_push(viewer);
        break;
    case DO_DIGIT:
        type_digit(viewer, action.number);
        break;
    case DO_SCENE:
        choose_scene(viewer, action.number);
        break;
    case DO_NEXT_SCENE:
        choose_neighbour(viewer, action.number);
        break;
    default:
        change_view(viewer, action);
    }
}

bool viewer_is_on(const Viewer *viewer, Action action)
{
    switch (action.verb) {
    case DO_GHOST:
        return !viewer->ghost_hidden;
    case DO_SIDE_BY_SIDE:
        return viewer->side_by_side;
    case DO_OVERLAY:
        return viewer->overlays.shown[action.number];
    case DO_PLOTS:
        return !viewer->plots_hidden;
    case DO_SIDEBAR:
        return viewer->layout.sidebar.width > 0;
    case DO_SLOW_MOTION:
        return viewer->playback.slowness > 1;
    case DO_GRAVITY:
        return !playback_experiment(&viewer->playback).no_gravity;
    case DO_WARM_START:
        return !playback_experiment(&viewer->playback).no_warm_start;
    default:
        return false;
    }
}
