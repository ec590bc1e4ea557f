/* The viewer's state. The code in input/ changes it, and the code in panels/ draws it. */
#ifndef VIEWER_STATE_H
#define VIEWER_STATE_H

#include "render/scene/renderer.h"
#include "viewer/checking/verdicts.h"
#include "viewer/inspection/inspection.h"
#include "viewer/panels/layout.h"
#include "viewer/panels/widgets.h"
#include "viewer/playback/kept_run.h"
#include "viewer/playback/playback.h"

typedef enum Menu {
    MENU_NONE,
    MENU_HELP,
    MENU_SCENES,
} Menu;

/* A gesture is what the user does with the mouse between pressing a button and releasing it. */
typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_ORBIT, /* turning the camera around the scene */
    GESTURE_PAN,   /* sliding the camera sideways */
    GESTURE_DRAG,  /* pulling a body */
    GESTURE_SCRUB, /* moving along the time line */
    GESTURE_SLIDE, /* moving a knob's slider */
} Gesture;

typedef struct Mouse {
    Point pointer; /* NaN while the pointer is outside the window */
    Gesture gesture;
    Button button; /* the button that began the gesture */
    Point pressed_at;
    bool has_moved; /* far enough since the press that this is no longer a click */
    Rect area;      /* the view, the time line or the slider in which the gesture began */
    int knob;       /* the index of the one that is being slid */
    Grip grip;      /* the place at which a dragged body is held */
    float depth;    /* m, how far in front of the camera that place is kept */
} Mouse;

/* What a game has been told about the keys and the mouse. */
typedef struct GameInput {
    bool keys_down[GAME_KEY_LIMIT];
    bool button_down;
    Point pointer;
    bool pointer_has_moved; /* since the game was last told */
    int mouse_sent_at;      /* the step at which it was */
} GameInput;

typedef struct Viewer {
    Playback playback;
    Verdicts verdicts;
    SceneList scenes;        /* updated only when they are needed */
    Strings warnings;        /* from the compiler and the engine, about the current run */
    Text notice;             /* see panels/notice.h */
    double notice_time_left; /* s */
    double digit_time_left;  /* s, during which a further digit may follow */
    int typed_number;        /* the digits so far of a scene's number */

    int chosen_body; /* the id of the one that was clicked on, or 0 */
    KeptRun kept_run;
    Inspection inspection;
    PlotChoice plots;
    Experiment next_experiment; /* see input/knob_turning.h */
    bool has_next_experiment;

    bool is_embedded;      /* it draws only the scene and the plots; see viewer_run_embedded() */
    bool camera_is_placed; /* false until the scene compiles and can say where its camera belongs */
    Camera camera;
    HkCamera steered_camera; /* the last one that the scene asked for with hk_sketch_camera() */
    Overlays overlays;
    Menu menu;
    float menu_scroll, sidebar_scroll; /* points */
    Mouse mouse;
    GameInput game;
    bool ghost_hidden, side_by_side, plots_toggled, sidebar_toggled;
    bool plots_were_asked_for; /* on the command line */
    bool wants_screenshot, wants_to_quit;
    bool needs_redraw; /* what the window shows is out of date */

    Renderer *renderer;
    Widgets widgets;
    Layout layout;
    Trails trails, ghost_trails;
    Frame ghost; /* at the moment that is shown; see ghost.h */
    bool has_ghost;
} Viewer;

/* The frame to draw: the playback's, or that of a phase inside a step. */
const Frame *viewer_frame(const Viewer *viewer);
/* Unless the user says otherwise, a game and an embedded viewer leave all their room to the scene. */
bool viewer_shows_plots(const Viewer *viewer);
/* Where the scene wants the camera at the moment that is shown. */
HkCamera viewer_scene_camera(const Viewer *viewer);

#endif
