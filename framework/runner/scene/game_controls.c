/* Keeping track of which keys are down, and of the mouse. */
#include "runner/scene/game_controls.h"

#include <ctype.h>

static bool keys_down[GAME_KEY_LIMIT];
static int key_just_pressed; /* or 0; a step takes only one press, as scene_player.c explains */
static HkMouse mouse;

void game_controls_begin_step(void)
{
    key_just_pressed = 0;
    mouse.pressed = mouse.released = false;
}

static bool apply_key(int key, bool down)
{
    if (keys_down[key] == down)
        return false;
    keys_down[key] = down;
    key_just_pressed = down ? key : 0;
    return true;
}

static bool apply_mouse(const Input *input)
{
    mouse = (HkMouse){.origin = input->origin,
                      .direction = input->vector,
                      .down = input->down,
                      .pressed = input->down && !mouse.down,
                      .released = !input->down && mouse.down};
    return mouse.pressed || mouse.released;
}

bool game_controls_apply(const Input *input)
{
    if (input->kind == INPUT_RELEASE) {
        /* The player did not choose this moment, so a shot that was being aimed must not go off. */
        memset(keys_down, 0, sizeof keys_down);
        mouse.down = false;
    }
    if (input->kind == INPUT_KEY)
        return apply_key(input->key, input->down);
    return input->kind == INPUT_MOUSE && apply_mouse(input);
}

/* Returns 0 for a key that does not exist. */
static int index_of_key(int key)
{
    return key > 0 && key < GAME_KEY_LIMIT ? tolower(key) : 0;
}

bool hk_key_is_down(int key)
{
    return keys_down[index_of_key(key)];
}

bool hk_key_was_pressed(int key)
{
    return key_just_pressed != 0 && key_just_pressed == index_of_key(key);
}

HkMouse hk_mouse(void)
{
    return mouse;
}
