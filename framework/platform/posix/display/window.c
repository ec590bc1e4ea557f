/* GLFW's window and callbacks, turned into a list of events.
 *
 * Keys that type something are taken from the typed character, so that Z is where the user's
 * keyboard says it is. */
#include "platform/window.h"

#include "base/text.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <ctype.h>
#include <math.h>

enum {
    FIRST_WIDTH = 1280,
    FIRST_HEIGHT = 720,
    LEAST_WIDTH = 320,
    LEAST_HEIGHT = 240,
};

struct Window {
    GLFWwindow *handle;
    Events events;
    Event pressed; /* the key that went down last; its character follows in a call of its own */
    Text title;
};

static const struct {
    int code;
    int key;
} NAMED_KEYS[] = {
    {GLFW_KEY_LEFT, KEY_LEFT},
    {GLFW_KEY_RIGHT, KEY_RIGHT},
    {GLFW_KEY_PAGE_UP, KEY_PAGE_UP},
    {GLFW_KEY_PAGE_DOWN, KEY_PAGE_DOWN},
    {GLFW_KEY_HOME, KEY_HOME},
    {GLFW_KEY_END, KEY_END},
    {GLFW_KEY_BACKSPACE, KEY_BACKSPACE},
    {GLFW_KEY_TAB, KEY_TAB},
    {GLFW_KEY_ESCAPE, KEY_ESCAPE},
    {GLFW_KEY_F1, KEY_F1},
    {GLFW_KEY_F12, KEY_F12},
};

static void add_event(GLFWwindow *handle, Event event)
{
    Window *window = glfwGetWindowUserPointer(handle);
    LIST_ADD(&window->events, event);
}

/* GLFW's own coordinates are pixels on X11, and points on macOS and Wayland. */
static Point in_points(GLFWwindow *handle, double x, double y)
{
    int width = 0;
    glfwGetWindowSize(handle, &width, NULL);
    const WindowSize size = window_size(glfwGetWindowUserPointer(handle));
    const float factor = width > 0 ? (float)size.width / (float)width / size.scale : 1;
    return (Point){(float)x * factor, (float)y * factor};
}

static void on_key(GLFWwindow *handle, int code, int scancode, int action, int modifiers)
{
    (void)scancode;
    (void)modifiers;
    if (action == GLFW_RELEASE)
        return;
    Window *window = glfwGetWindowUserPointer(handle);
    const bool repeated = action == GLFW_REPEAT;
    const int us_key = code >= GLFW_KEY_SPACE && code <= GLFW_KEY_GRAVE_ACCENT ? tolower(code) : 0;
    window->pressed = (Event){.kind = EVENT_KEY, .us_key = us_key, .repeated = repeated};
    for (size_t i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (NAMED_KEYS[i].code == code)
            add_event(handle, (Event){.kind = EVENT_KEY, .key = NAMED_KEYS[i].key, .repeated = repeated});
}

static void on_character(GLFWwindow *handle, unsigned character)
{
    const Window *window = glfwGetWindowUserPointer(handle);
    Event event = window->pressed;
    event.key = (int)character;
    add_event(handle, event);
}

static void on_button(GLFWwindow *handle, int button, int action, int modifiers)
{
    if (button > GLFW_MOUSE_BUTTON_MIDDLE)
        return;
    add_event(handle, (Event){.kind = action == GLFW_PRESS ? EVENT_PRESS : EVENT_RELEASE,
                              .button = (Button)button,
                              .shift = (modifiers & GLFW_MOD_SHIFT) != 0});
}

static void on_move(GLFWwindow *handle, double x, double y)
{
    add_event(handle, (Event){.kind = EVENT_MOVE, .pointer = in_points(handle, x, y)});
}

/* A window that opens under a resting pointer hears of it only in this way. */
static void on_enter(GLFWwindow *handle, int entered)
{
    double x = 0;
    double y = 0;
    glfwGetCursorPos(handle, &x, &y);
    add_event(handle,
              (Event){.kind = entered ? EVENT_MOVE : EVENT_LEAVE, .pointer = in_points(handle, x, y)});
}

static void on_wheel(GLFWwindow *handle, double sideways, double notches)
{
    (void)sideways;
    add_event(handle, (Event){.kind = EVENT_WHEEL, .notches = (float)notches});
}

static void on_damage(GLFWwindow *handle)
{
    add_event(handle, (Event){.kind = EVENT_DAMAGE});
}

static void on_resize(GLFWwindow *handle, int width, int height)
{
    (void)width;
    (void)height;
    on_damage(handle);
}

static void listen_to_user(Window *window)
{
    glfwSetWindowUserPointer(window->handle, window);
    glfwSetKeyCallback(window->handle, on_key);
    glfwSetCharCallback(window->handle, on_character);
    glfwSetMouseButtonCallback(window->handle, on_button);
    glfwSetCursorPosCallback(window->handle, on_move);
    glfwSetCursorEnterCallback(window->handle, on_enter);
    glfwSetScrollCallback(window->handle, on_wheel);
    glfwSetWindowRefreshCallback(window->handle, on_damage);
    glfwSetFramebufferSizeCallback(window->handle, on_resize);
}

static const char *last_error(void)
{
    const char *description = NULL;
    glfwGetError(&description);
    return description != NULL ? description : "no reason given";
}

/* A small or dense screen may have no room for the usual size. */
static void fit_on_screen(GLFWwindow *handle)
{
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    int room_width = 0, room_height = 0, width = 0, height = 0;
    if (monitor != NULL)
        glfwGetMonitorWorkarea(monitor, NULL, NULL, &room_width, &room_height);
    glfwGetWindowSize(handle, &width, &height);
    if (room_width > 0 && room_height > 0 && (width > room_width || height > room_height))
        glfwSetWindowSize(handle, (int)fmin(width, room_width), (int)fmin(height, room_height));
}

static GLFWwindow *create_window(void)
{
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    return glfwCreateWindow(FIRST_WIDTH, FIRST_HEIGHT, "Hooke", NULL, NULL);
}

Window *window_open(Problem *problem)
{
    if (!glfwInit()) {
        problem_set(problem, "there is no display to open a window on (%s).", last_error());
        return NULL;
    }
    GLFWwindow *handle = create_window();
    if (handle == NULL) {
        problem_set(problem, "this display has no window with OpenGL 3.3 to offer (%s).", last_error());
        glfwTerminate();
        return NULL;
    }
    Window *window = NEW(Window);
    window->handle = handle;
    listen_to_user(window);
    fit_on_screen(handle);
    glfwSetWindowSizeLimits(handle, LEAST_WIDTH, LEAST_HEIGHT, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(handle);
    glfwSwapInterval(1);
    return window;
}

/* GLFW itself stays until the program ends. Unloading Mesa's driver would orphan the memory that
 * its globals hold, and LeakSanitizer would blame us. */
void window_close(Window *window)
{
    glfwDestroyWindow(window->handle);
    LIST_FREE(&window->events);
    text_free(&window->title);
    free(window);
}

GlFunction window_find_function(const char *name)
{
    return glfwGetProcAddress(name);
}

const Events *window_wait(Window *window, double seconds)
{
    window->events.count = 0;
    if (seconds > 0)
        glfwWaitEventsTimeout(seconds);
    else
        glfwPollEvents();
    return &window->events;
}

bool window_is_closing(const Window *window)
{
    return glfwWindowShouldClose(window->handle);
}

WindowSize window_size(const Window *window)
{
    WindowSize size = {.scale = 1};
    if (!glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED))
        glfwGetFramebufferSize(window->handle, &size.width, &size.height);
    glfwGetWindowContentScale(window->handle, &size.scale, NULL);
    size.scale = fmaxf(size.scale, 1);
    return size;
}

void window_set_title(Window *window, const char *title)
{
    if (string_is(text_string(&window->title), title))
        return;
    text_cut(&window->title, 0);
    text_add(&window->title, title);
    glfwSetWindowTitle(window->handle, title);
}

void window_present(Window *window)
{
    glfwSwapBuffers(window->handle);
}
