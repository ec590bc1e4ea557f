/* The actions that the user can ask for, and the keys that trigger them. The help in the window is drawn from
 * the same table, so the two always agree. */
#ifndef VIEWER_INPUT_KEYS_H
#define VIEWER_INPUT_KEYS_H

#include "platform/window.h"

typedef enum ActionKind {
    DO_NOTHING,
    DO_PAUSE,
    DO_STEP, /* `number` is 1 for a step forward, and -1 for a step back */
    DO_SLOW_MOTION,
    DO_REWIND,
    DO_GO_TO_START,
    DO_GO_TO_LATEST,
    DO_RESET,
    DO_SCRUB, /* dragging along the time line; it has no key */
    DO_GHOST,
    DO_SIDE_BY_SIDE,
    DO_REFERENCE_MOMENT,
    DO_OVERLAY, /* `number` is an Overlay */
    DO_PLOTS,
    DO_GRAVITY,
    DO_WARM_START,
    DO_PASSES, /* `number` is 1 for more solver passes, and -1 for fewer */
    DO_EXPLICIT_EULER,
    DO_PUSH,
    DO_SLIDE, /* dragging a slider, which has no key; `number` is the knob's index */
    DO_USUAL_VALUES,
    DO_KEEP_RUN,
    DO_SAVE_REPLAY,
    DO_CHOOSE_BODY, /* `number` is its id, or 0 for none */
    DO_PLOT_BODY,   /* `number` is a Measure of the chosen body */
    DO_PLOT_LINK,   /* `number` is the id of the body that the link joins to the chosen one */
    DO_CLOSE_PLOT,  /* `number` is the measurement's index */
    DO_INSPECT,
    DO_PHASE,      /* `number` is its index in the step */
    DO_CALL,       /* `number` is its index in the phase */
    DO_DIGIT,      /* `number` is the digit */
    DO_SCENE,      /* `number` is the scene's number */
    DO_NEXT_SCENE, /* `number` is 1 for the next scene, and -1 for the previous one */
    DO_SCENE_LIST,
    DO_RESET_CAMERA,
    DO_SIDEBAR,
    DO_SCREENSHOT,
    DO_HELP,
    DO_CLOSE_MENU,
    DO_ESCAPE,
    DO_QUIT,
} ActionKind;

typedef struct Action {
    ActionKind kind;
    int number;
} Action;

/* One line of the help. A line without a label is a heading, and a line without keys only describes
 * something, such as a use of the mouse. */
typedef struct KeyBinding {
    const char *label;
    const char *help;
    int keys[3];
    Action action;
} KeyBinding;

/* The table ends with an entry whose `help` is NULL. */
extern const KeyBinding key_bindings[];

/* The action that an EVENT_KEY asks for, which may be DO_NOTHING. */
Action action_of_key(const Event *event);

#endif
