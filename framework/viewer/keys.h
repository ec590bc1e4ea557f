/* What the user can ask for, and with which key. The help is drawn from this same table. */
#ifndef VIEWER_KEYS_H
#define VIEWER_KEYS_H

#include "platform/window.h"

typedef enum Verb {
    DO_NOTHING,
    DO_PAUSE,
    DO_STEP, /* by `number` steps, 1 or -1 */
    DO_SLOW_MOTION,
    DO_REWIND,
    DO_GO_TO_START,
    DO_GO_TO_LATEST,
    DO_RESET,
    DO_SCRUB, /* only with the mouse */
    DO_GHOST,
    DO_SIDE_BY_SIDE,
    DO_REFERENCE_MOMENT,
    DO_OVERLAY, /* `number` is an Overlay */
    DO_PLOTS,
    DO_GRAVITY,
    DO_WARM_START,
    DO_PASSES, /* more for a `number` of 1, fewer for -1 */
    DO_PUSH,
    DO_DIGIT,      /* `number` is the digit */
    DO_SCENE,      /* `number` is the scene's */
    DO_NEXT_SCENE, /* or, for a `number` of -1, the one before */
    DO_SCENE_LIST,
    DO_RESET_CAMERA,
    DO_SIDEBAR,
    DO_SCREENSHOT,
    DO_HELP,
    DO_CLOSE_MENU,
    DO_QUIT,
} Verb;

typedef struct Action {
    Verb verb;
    int number;
} Action;

/* A line of the help. One without a label is a heading; one without keys tells of the mouse. */
typedef struct Binding {
    const char *label;
    const char *help;
    int keys[3];
    Action action;
} Binding;

/* Ends with one whose `help` is NULL. */
extern const Binding bindings[];

/* What an EVENT_KEY asks for. */
Action action_of_key(const Event *event);

#endif
