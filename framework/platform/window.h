/* The one window, and what the user does in it. Nothing else knows of GLFW. */
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include "base/memory.h"
#include "base/problem.h"
#include "base/rect.h"
#include "platform/opengl.h"

/* A key is the Unicode character that it types, or one of these. */
enum {
    KEY_LEFT = 0x110000, /* the first number past Unicode */
    KEY_RIGHT,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_BACKSPACE,
    KEY_TAB,
    KEY_ESCAPE,
    KEY_F1,
    KEY_F12,
};

typedef enum Button {
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_MIDDLE,
} Button;

typedef enum EventKind {
    EVENT_KEY,
    EVENT_PRESS,
    EVENT_RELEASE,
    EVENT_MOVE,
    EVENT_LEAVE,
    EVENT_WHEEL,
    EVENT_DAMAGE, /* resized or uncovered: it must be drawn again */
} EventKind;

typedef struct Event {
    EventKind kind;
    int key;
    int us_key;    /* the character that the same key types on a US keyboard, or 0 */
    bool repeated; /* the key is being held down */
    Button button;
    bool shift;
    Point pointer;
    float notches; /* of the wheel; positive is away from the user */
} Event;

typedef LIST(Event) Events;

typedef struct WindowSize {
    int width, height; /* pixels; 0 while the window is minimised */
    float scale;       /* pixels to a point */
} WindowSize;

typedef struct Window Window;

/* Makes its OpenGL 3.3 context the current one. NULL if there is no display or no such OpenGL. */
Window *window_open(Problem *problem);
void window_close(Window *window);
/* For the OpenGL loader. */
GlFunction window_find_function(const char *name);

/* Sleeps until the user does something, for `seconds` at most. The list lasts until the next call. */
const Events *window_wait(Window *window, double seconds);
bool window_is_closing(const Window *window);
WindowSize window_size(const Window *window);
void window_set_title(Window *window, const char *title);
/* Shows what has been drawn. */
void window_present(Window *window);

#endif
