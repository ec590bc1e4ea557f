/* What each action does. The keys that trigger the actions are listed in keys.c. */
#include "viewer/input/actions.h"

#include "viewer/input/game_input.h"
#include "viewer/input/knob_turning.h"
#include "viewer/input/mouse.h"
#include "viewer/input/scene_choice.h"
#include "viewer/input/study_actions.h"

#define REWIND_SECONDS 1.0

enum {
    SLOWDOWN_FACTOR = 4,
    MAX_SLOWDOWN = 16,
    MAX_PASSES = 128
};

static void toggle_menu(Viewer *viewer, Menu menu)
{
    viewer->menu = viewer->menu == menu ? MENU_NONE : menu;
    viewer->menu_scroll = 0;
    if (viewer->menu == MENU_SCENES)
        viewer_list_scenes(viewer);
}

/* Goes to the time and the camera of the scene's reference screenshot, so that the two can be compared. */
static void show_reference_moment(Viewer *viewer)
{
    Playback *playback = &viewer->playback;
    if (playback->run.inputs.count > 0)
        viewer_reset_scene(viewer);
    playback->paused = true;
    playback_seek(playback, (double)playback->setup.scene.picture_time);
    viewer->camera = camera_of_scene(playback->setup.scene.camera);
}

static void change_experiment(Playback *playback, Action action)
{
    Experiment experiment = playback_experiment(playback);
    if (action.kind == DO_GRAVITY) {
        experiment.no_gravity = !experiment.no_gravity;
    } else if (action.kind == DO_WARM_START) {
        experiment.no_warm_start = !experiment.no_warm_start;
    } else if (action.kind == DO_EXPLICIT_EULER) {
        experiment.explicit_euler = !experiment.explicit_euler;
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
    mouse_end_gesture(viewer);
    if (action.kind == DO_STEP)
        playback_step(playback, action.number);
    else if (action.kind == DO_REWIND)
        playback_seek(playback, playback->cursor - REWIND_SECONDS);
    else if (action.kind == DO_GO_TO_START)
        playback_seek(playback, 0);
    else
        playback_seek(playback,
                      recorded_run_furthest_step(&playback->run) * (double)playback->run.settings.dt);
    playback->paused = true;
}

static void toggle(bool *flag)
{
    *flag = !*flag;
}

/* Handles the actions that change only what is shown, and not the run. */
static void change_view(Viewer *viewer, Action action)
{
    switch (action.kind) {
    case DO_GHOST:
        toggle(&viewer->ghost_hidden);
        break;
    case DO_SIDE_BY_SIDE:
        toggle(&viewer->side_by_side);
        break;
    case DO_OVERLAY:
        toggle(&viewer->overlays.shown[action.number]);
        break;
    case DO_PLOTS:
        toggle(&viewer->plots_toggled);
        break;
    case DO_SIDEBAR:
        toggle(&viewer->sidebar_toggled);
        break;
    case DO_SCENE_LIST:
    case DO_HELP:
        toggle_menu(viewer, action.kind == DO_HELP ? MENU_HELP : MENU_SCENES);
        break;
    case DO_CLOSE_MENU:
        viewer->menu = MENU_NONE;
        break;
    case DO_RESET_CAMERA:
        viewer->camera = camera_of_scene(viewer_scene_camera(viewer));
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

/* Leaves one thing at a time, starting with what is in front. */
static void escape(Viewer *viewer)
{
    if (viewer->menu != MENU_NONE)
        viewer->menu = MENU_NONE;
    else if (game_has_controls(viewer))
        viewer->playback.paused = true;
    else if (viewer->inspection.is_open)
        inspection_close(&viewer->inspection);
    else
        viewer->chosen_body = 0;
}

void viewer_perform(Viewer *viewer, Action action)
{
    Playback *playback = &viewer->playback;
    if (action.kind != DO_DIGIT)
        viewer->digit_time_left = 0;
    viewer->needs_redraw = true;
    if (study_perform(viewer, action))
        return;

    switch (action.kind) {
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
        playback->slowdown = playback->slowdown < MAX_SLOWDOWN ? playback->slowdown * SLOWDOWN_FACTOR : 1;
        break;
    case DO_RESET:
        viewer_reset_scene(viewer);
        break;
    case DO_REFERENCE_MOMENT:
        mouse_end_gesture(viewer);
        show_reference_moment(viewer);
        break;
    case DO_GRAVITY:
    case DO_WARM_START:
    case DO_EXPLICIT_EULER:
    case DO_PASSES:
        change_experiment(playback, action);
        break;
    case DO_USUAL_VALUES:
        viewer_use_usual_values(viewer);
        break;
    case DO_ESCAPE:
        escape(viewer);
        break;
    case DO_PUSH:
        mouse_push(viewer);
        break;
    case DO_DIGIT:
        viewer_type_digit(viewer, action.number);
        break;
    case DO_SCENE:
        viewer_choose_scene(viewer, action.number);
        break;
    case DO_NEXT_SCENE:
        viewer_choose_next_scene(viewer, action.number);
        break;
    default:
        change_view(viewer, action);
    }
}

bool viewer_is_on(const Viewer *viewer, Action action)
{
    switch (action.kind) {
    case DO_GHOST:
        return !viewer->ghost_hidden;
    case DO_SIDE_BY_SIDE:
        return viewer->side_by_side;
    case DO_OVERLAY:
        return viewer->overlays.shown[action.number];
    case DO_PLOTS:
        return viewer_shows_plots(viewer);
    case DO_SIDEBAR:
        return viewer->layout.sidebar.width > 0;
    case DO_SLOW_MOTION:
        return viewer->playback.slowdown > 1;
    case DO_GRAVITY:
        return !playback_experiment(&viewer->playback).no_gravity;
    case DO_WARM_START:
        return !playback_experiment(&viewer->playback).no_warm_start;
    case DO_EXPLICIT_EULER:
        return playback_experiment(&viewer->playback).explicit_euler;
    default:
        return study_is_on(viewer, action);
    }
}
