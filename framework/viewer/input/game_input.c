/* Turning the window's events into a game's recorded inputs. */
#include "viewer/input/game_input.h"

#include <ctype.h>

bool game_has_controls(const Viewer *viewer)
{
    return playback_frame(&viewer->playback)->display.is_game && playback_is_playing(&viewer->playback) &&
           viewer->menu == MENU_NONE;
}

/* The number that hooke/play.h has for one of the window's keys, or 0 if games do not get it. */
static int game_key_of(int key)
{
    if (key >= KEY_LEFT && key <= KEY_DOWN)
        return HK_KEY_LEFT + (key - KEY_LEFT);
    return key >= ' ' && key < GAME_KEY_LIMIT && is_game_key(tolower(key)) ? tolower(key) : 0;
}

static void send_key(Viewer *viewer, int key, bool down)
{
    if (key == 0 || viewer->game.keys_down[key] == down)
        return;
    viewer->game.keys_down[key] = down;
    playback_act(&viewer->playback, (Input){.kind = INPUT_KEY, .key = key, .down = down});
}

static void send_mouse(Viewer *viewer)
{
    const Projection projection = camera_projection(&viewer->camera, viewer->layout.your_view);
    const Ray ray = projection_ray(&projection, viewer->game.pointer);
    playback_act(&viewer->playback, (Input){.kind = INPUT_MOUSE,
                                            .origin = ray.origin,
                                            .vector = ray.direction,
                                            .down = viewer->game.button_down});
    viewer->game.pointer_has_moved = false;
    viewer->game.mouse_sent_at = recorded_run_furthest_step(&viewer->playback.run);
}

static bool pointer_is_over_scene(const Viewer *viewer, Point pointer)
{
    return viewer->mouse.gesture == GESTURE_NONE && rect_contains(viewer->layout.your_view, pointer) &&
           widgets_hit_area_at(&viewer->widgets, pointer) == NULL;
}

static bool handle_button(Viewer *viewer, bool down)
{
    GameInput *game = &viewer->game;
    if (down ? !pointer_is_over_scene(viewer, viewer->mouse.pointer) : !game->button_down)
        return false;
    if (down)
        game->pointer = viewer->mouse.pointer;
    game->button_down = down;
    send_mouse(viewer);
    return true;
}

bool game_input_handle(Viewer *viewer, const Event *event)
{
    const bool is_key_change = event->kind == EVENT_KEY_DOWN || event->kind == EVENT_KEY_UP;
    if (!game_has_controls(viewer))
        return is_key_change;
    if (is_key_change) {
        send_key(viewer, game_key_of(event->key), event->kind == EVENT_KEY_DOWN);
        return true;
    }
    if (event->kind == EVENT_KEY)
        return game_key_of(event->key) != 0 || game_key_of(event->us_key) != 0;
    if (event->kind == EVENT_MOVE &&
        (viewer->game.button_down || pointer_is_over_scene(viewer, event->pointer))) {
        viewer->game.pointer = event->pointer;
        viewer->game.pointer_has_moved = true;
    }
    const bool is_button_change = event->kind == EVENT_PRESS || event->kind == EVENT_RELEASE;
    return is_button_change && event->button == BUTTON_LEFT &&
           handle_button(viewer, event->kind == EVENT_PRESS);
}

void game_input_let_go(Viewer *viewer)
{
    const GameInput *game = &viewer->game;
    if (game->button_down || memchr(game->keys_down, true, sizeof game->keys_down) != NULL)
        playback_act(&viewer->playback, (Input){.kind = INPUT_RELEASE});
    viewer->game = (GameInput){0};
}

/* A press takes over from a replay, but merely moving the mouse must not. And one position for each step is
 * enough, however often the mouse reports it. */
void game_input_update(Viewer *viewer)
{
    const Playback *playback = &viewer->playback;
    if (!game_has_controls(viewer))
        game_input_let_go(viewer);
    else if (viewer->game.pointer_has_moved && playback_is_live(playback) &&
             viewer->game.mouse_sent_at != recorded_run_furthest_step(&playback->run))
        send_mouse(viewer);
}
