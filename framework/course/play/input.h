/* An input is something that the user does to a running scene. Runs are repeatable bit for bit, so the list
 * of a run's inputs is all that it takes to play it again. */
#ifndef COURSE_PLAY_INPUT_H
#define COURSE_PLAY_INPUT_H

#include "course/experiment.h"

#include <hooke/play.h>

typedef enum InputKind {
    INPUT_EXPERIMENT, /* `experiment` applies from now on, apart from its knobs */
    INPUT_DRAG,       /* `grip` is pulled toward `vector`, in m, in every step from now on */
    INPUT_RELEASE,    /* the user lets go of everything: the dragged body, the button and the keys */
    INPUT_PUSH,       /* the velocity at `grip` changes by `vector`, in m/s */
    INPUT_KEY,        /* a game's `key` is now `down`, or not */
    INPUT_MOUSE,      /* a game's pointer is the ray from `origin` along `vector`, with its button `down` */
} InputKind;

/* The place on a body where the user has grabbed it. */
typedef struct Grip {
    int body;    /* its FrameBody.id */
    vec3s point; /* m, in the body's own coordinates */
} Grip;

/* Only the fields that belong to its kind are set. */
typedef struct Input {
    InputKind kind;
    int step; /* the input takes effect after the frame of this step */
    Experiment experiment;
    Grip grip;
    vec3s origin, vector;
    int key;
    bool down;
} Input;

typedef LIST(Input) Inputs;

enum {
    GAME_KEY_LIMIT = 128 /* every key of a game is below this */
};

static inline bool is_game_key(int key)
{
    return (key >= HK_KEY_LEFT && key <= HK_KEY_DOWN) || key == HK_KEY_SPACE || (key >= 'a' && key <= 'z') ||
           (key >= '0' && key <= '9');
}

#endif
