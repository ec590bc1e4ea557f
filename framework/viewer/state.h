/* All that the viewer knows, and the parts that work on it:
 *
 *     viewer.c    the loop                  screen.c     the scene and the plots
 *     actions.c   what keys and buttons do  sidebar.c    the scene's words and tasks
 *     mouse.c     what the mouse does       timeline.c   the bar at the bottom
 *     status.c    how the run stands        cards.c      what floats over the scene
 *     layout.c    where the parts go        menus.c      the help and the list of scenes
 *                                           message.c    what a failure has to say
 *
 * Those on the right only draw. */
#ifndef VIEWER_STATE_H
#define VIEWER_STATE_H

#include "render/scene/renderer.h"
#include "viewer/panels/layout.h"
#include "viewer/panels/widgets.h"
#include "viewer/playback.h"
#include "viewer/verdicts.h"

typedef enum Menu {
    MENU_NONE,
    MENU_HELP,
    MENU_SCENES,
} Menu;

typedef enum Gesture {
    GESTURE_NONE,
    GESTURE_ORBIT,
    GESTURE_PAN,
    GESTURE_DRAG,
    GESTURE_SCRUB,
} Gesture;

typedef struct Mouse {
    Point pointer; /* NaN while it is outside the window */
    Gesture gesture;
    Button button; /* that began it */
    Point pressed_at;
    bool has_moved; /* since then, enough not to be a click */
    Rect area;      /* the view or the time line in which it began */
    Grip grip;      /* of a drag */
    float depth;    /* m, ahead of the eye, at which the grip is held */
} Mouse;

typedef struct Viewer {
    Playback playback;
    Verdicts verdicts;
    SceneList scenes;   /* as of the last time that they were needed */
    Strings warnings;   /* the compiler's and the engine's, about this take */
    Text notice;        /* a passing message */
    double notice_left; /* s */
    int first_digit;    /* of a scene's number */
    double digit_left;  /* s in which a second digit may follow */

    Camera camera;
    bool camera_is_placed; /* a scene that never compiled has not said where it belongs */
    Overlays overlays;
    bool ghost_hidden, side_by_side, plots_hidden, sidebar_toggled;
    Menu menu;
    float menu_scroll, sidebar_scroll; /* points */
    Mouse mouse;
    bool wants_screenshot, wants_to_quit;
    bool is_stale; /* what the window shows is out of date */

    Renderer *renderer;
    Widgets widgets;
    Layout layout;
    Frame ghost;
    Trails trails, ghost_trails;
} Viewer;

/* actions.c */
void viewer_perform(Viewer *viewer, Action action);
/* Whether what the action switches is on. */
bool viewer_is_on(const Viewer *viewer, Action action);
/* The same scene again keeps the camera. */
void viewer_load(Viewer *viewer, const Scene *scene);
/* Says it for a few seconds in the window, and on the terminal. */
void viewer_notify(Viewer *viewer, const char *format, ...) PRINTF_LIKE(2);

/* mouse.c */
void mouse_handle(Viewer *viewer, const Event *event);
/* Ends a drag, before something moves the time from under it. */
void mouse_let_go(Viewer *viewer);
void mouse_push(Viewer *viewer);
/* The body being dragged or pointed at, or NULL. */
const FrameBody *mouse_body(const Viewer *viewer);

/* status.c */
typedef struct Standing {
    const char *headline;
    const char *symbol;
    Colour colour;
    bool is_final; /* worth a line on the terminal */
    char detail[400];
} Standing;

Standing status_standing(const Viewer *viewer);
/* Whether the reference applies to the moment shown. */
bool status_has_reference(const Viewer *viewer);
/* Adds a phrase for each thing that is not as usual, such as "gravity off". */
void status_add_conditions(const Viewer *viewer, Strings *phrases);
void status_title(const Viewer *viewer, Text *title);

/* The drawing. */
void screen_draw(Viewer *viewer, WindowSize size);
void sidebar_draw(Viewer *viewer);
void sidebar_draw_header(Viewer *viewer);
void timeline_draw(Viewer *viewer);
/* s, the length of the time line. */
double timeline_span(const Viewer *viewer);
/* In points, as high as it would like to be at that width; 0 while there is none to show. */
float message_height(const Viewer *viewer, float width);
void message_draw(Viewer *viewer);
void cards_draw(Viewer *viewer);
void menus_draw(Viewer *viewer);

#endif
