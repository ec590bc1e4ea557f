/* The table of keys, and looking up a key in it. */
#include "viewer/input/keys.h"

#include "render/scene/overlays.h"

#include <ctype.h>

const KeyBinding key_bindings[] = {
    {.help = "Time"},
    {"Space", "pause or continue", {' '}, {DO_PAUSE, 0}},
    {"→", "one step forward", {KEY_RIGHT, '.'}, {DO_STEP, 1}},
    {"←", "one step back", {KEY_LEFT, ','}, {DO_STEP, -1}},
    {"S", "slow motion: 1/4, 1/16, off", {'s'}, {DO_SLOW_MOTION, 0}},
    {"Backspace", "rewind one second", {KEY_BACKSPACE}, {DO_REWIND, 0}},
    {"Home", "rewind to the start", {KEY_HOME}, {DO_GO_TO_START, 0}},
    {"End", "go to the latest moment", {KEY_END}, {DO_GO_TO_LATEST, 0}},
    {"R", "reset the scene", {'r'}, {DO_RESET, 0}},
    {"Y", "save the run as a replay", {'y'}, {DO_SAVE_REPLAY, 0}},

    {.help = "Reference"},
    {"O", "ghost over your scene", {'o'}, {DO_GHOST, 0}},
    {"B", "both, side by side", {'b'}, {DO_SIDE_BY_SIDE, 0}},
    {"M", "its screenshot's moment", {'m'}, {DO_REFERENCE_MOMENT, 0}},
    {"J", "keep this run as the ghost", {'j'}, {DO_KEEP_RUN, 0}},
    {"D", "back to the usual values", {'d'}, {DO_USUAL_VALUES, 0}},

    {.help = "See the physics"},
    {"V", "velocities", {'v'}, {DO_OVERLAY, OVERLAY_VELOCITIES}},
    {"F", "spring forces", {'f'}, {DO_OVERLAY, OVERLAY_FORCES}},
    {"C", "contacts and impulses", {'c'}, {DO_OVERLAY, OVERLAY_CONTACTS}},
    {"N", "rope tension", {'n'}, {DO_OVERLAY, OVERLAY_TENSION}},
    {"A", "body axes", {'a'}, {DO_OVERLAY, OVERLAY_AXES}},
    {"T", "trails", {'t'}, {DO_OVERLAY, OVERLAY_TRAILS}},
    {"E", "plots: energy and more", {'e'}, {DO_PLOTS, 0}},
    {"I", "inside the step; then ← →", {'i'}, {DO_INSPECT, 0}},

    {.help = "Experiment"},
    {"G", "gravity", {'g'}, {DO_GRAVITY, 0}},
    {"W", "warm starting", {'w'}, {DO_WARM_START, 0}},
    {"U", "explicit Euler", {'u'}, {DO_EXPLICIT_EULER, 0}},
    {"+ or ↑", "twice the passes", {'+', '=', KEY_UP}, {DO_PASSES, 1}},
    {"− or ↓", "half the passes", {'-', KEY_DOWN}, {DO_PASSES, -1}},
    {"K", "kick the body you point at", {'k'}, {DO_PUSH, 0}},

    {.help = "Mouse"},
    {.label = "Point", .help = "read a body's state"},
    {.label = "Click", .help = "choose a body, to plot it"},
    {.label = "Drag", .help = "move a body, or orbit"},
    {.label = "Right click", .help = "push a body"},
    {.label = "Right drag", .help = "pan (or Shift and drag)"},
    {.label = "Wheel", .help = "zoom"},

    {.help = "Scenes"},
    {.label = "0 to 9", .help = "by number: 1 then 2 is 12"},
    {"L", "list them", {'l'}, {DO_SCENE_LIST, 0}},
    {"Page Down", "the next", {KEY_PAGE_DOWN}, {DO_NEXT_SCENE, 1}},
    {"Page Up", "the one before", {KEY_PAGE_UP}, {DO_NEXT_SCENE, -1}},

    {.help = "Window"},
    {"Z", "put the camera back", {'z'}, {DO_RESET_CAMERA, 0}},
    {"Tab", "side panel", {KEY_TAB}, {DO_SIDEBAR, 0}},
    {"P", "save a screenshot", {'p', KEY_F12}, {DO_SCREENSHOT, 0}},
    {"H", "this help", {'h', '?', KEY_F1}, {DO_HELP, 0}},
    {"Esc", "close this, or pause a game", {KEY_ESCAPE}, {DO_ESCAPE, 0}},
    {"Q", "quit", {'q'}, {DO_QUIT, 0}},
    {0},
};

static bool is_latin_letter(int key)
{
    return key < 128 && isalpha(key);
}

static Action action_bound_to(int key)
{
    if (key >= '0' && key <= '9')
        return (Action){DO_DIGIT, key - '0'};
    const int lower = is_latin_letter(key) ? tolower(key) : key;
    for (const KeyBinding *binding = key_bindings; key != 0 && binding->help != NULL; binding++)
        for (size_t i = 0; i < COUNT_OF(binding->keys); i++)
            if (binding->keys[i] == lower)
                return binding->action;
    return (Action){DO_NOTHING, 0};
}

/* The character that was typed normally decides. In two cases we go by the key's position instead, and use
 * what it types on a US keyboard:
 * - Without Shift, a key of the number row is its digit, although the French 6 types - and the Czech 1 types
 * +.
 * - A character that has no action and is not a Latin letter, so that Cyrillic and Greek layouts work. */
Action action_of_key(const Event *event)
{
    Action action = action_bound_to(event->key);
    const bool is_number_key = isdigit(event->us_key) && !event->shift && action.kind != DO_DIGIT;
    const bool is_foreign =
        action.kind == DO_NOTHING && !is_latin_letter(event->key) && isalnum(event->us_key);
    if (is_number_key || is_foreign)
        action = action_bound_to(event->us_key);
    const bool may_repeat = action.kind == DO_STEP || action.kind == DO_REWIND;
    return event->repeated && !may_repeat ? (Action){DO_NOTHING, 0} : action;
}
