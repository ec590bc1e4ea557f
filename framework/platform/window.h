/* The program's window, and the keyboard and mouse events that it receives. The window library, GLFW,
 * stays behind this header. */
#ifndef PLATFORM_WINDOW_H
#define PLATFORM_WINDOW_H

#include "base/memory.h"
#include "base/problem.h"
#include "base/rect.h"
#include "platform/opengl.h"

/* A key is identified by the Unicode character that it types. Keys that type nothing have these numbers. */
enum {
    KEY_LEFT = 0x110000, /* the first number past Unicode */
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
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
    EVENT_KEY,     /* a key was typed, or is repeating */
    EVENT_PRESS,   /* a mouse button went down */
    EVENT_RELEASE, /* a mouse button went up */
    EVENT_MOVE,    /* the pointer moved */
    EVENT_LEAVE,   /* the pointer left the window */
    EVENT_WHEEL,
    EVENT_REDRAW, /* the window was resized or uncovered, and must be drawn again */
    /* For games. Their `key` ignores Shift, and is a Latin letter or a digit wherever a US keyboard has one.
     */
    EVENT_KEY_DOWN,
    EVENT_KEY_UP,
} EventKind;

/* Only the fields that belong to its kind are set. */
typedef struct Event {
    EventKind kind;
    int key;
    int us_key; /* what the same key types on a US keyboard; 0 for a letter that this layout has elsewhere */
    bool repeated; /* the key is being held down */
    Button button;
    bool shift;
    Point pointer;
    float notches; /* how far the wheel turned; positive is away from the user */
} Event;

typedef LIST(Event) Events;

typedef struct WindowSize {
    int width, height; /* pixels; 0 while the window is minimised */
    float scale;       /* pixels per point */
} WindowSize;

typedef struct Window Window;

/* Opens the window and makes its OpenGL 3.3 context current, so that OpenGL calls draw into it. Returns
 * NULL if there is no display, or if the display does not support OpenGL 3.3. */
Window *window_open(Problem *problem);
void window_close(Window *window);
/* Looks up an OpenGL function by name. Pass this to gl_load(). */
GlFunction window_find_function(const char *name);

/* Sleeps until the user does something, or for at most `seconds`, and returns the events since the last
 * call. The list is valid until the next call. */
const Events *window_wait(Window *window, double seconds);
bool window_is_closing(const Window *window);
WindowSize window_size(const Window *window);
void window_set_title(Window *window, const char *title);
/* Shows what has been drawn since the last call. */
void window_present(Window *window);

#endif
