/* Opens the window with GLFW, and turns GLFW's callbacks into a list of events.
 *
 * A key that types something is reported by the character that it types, not by its position. That way Z
 * is wherever the user's keyboard layout has it. */
#include "platform/window.h"

#include "base/text.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <ctype.h>
#include <math.h>

enum {
    INITIAL_WIDTH = 1280,
    INITIAL_HEIGHT = 720,
    MIN_WIDTH = 320,
    MIN_HEIGHT = 240,
};

struct Window {
    GLFWwindow *handle;
    Events events;
    Event pressed; /* the last key that went down; its character arrives in a separate callback */
    Text title;
};

static const struct {
    int code;
    int key;
} NAMED_KEYS[] = {
    {GLFW_KEY_LEFT, KEY_LEFT}, {GLFW_KEY_RIGHT, KEY_RIGHT},     {GLFW_KEY_UP, KEY_UP},
    {GLFW_KEY_DOWN, KEY_DOWN}, {GLFW_KEY_PAGE_UP, KEY_PAGE_UP}, {GLFW_KEY_PAGE_DOWN, KEY_PAGE_DOWN},
    {GLFW_KEY_HOME, KEY_HOME}, {GLFW_KEY_END, KEY_END},         {GLFW_KEY_BACKSPACE, KEY_BACKSPACE},
    {GLFW_KEY_TAB, KEY_TAB},   {GLFW_KEY_ESCAPE, KEY_ESCAPE},   {GLFW_KEY_F1, KEY_F1},
    {GLFW_KEY_F12, KEY_F12},
};

static void add_event(GLFWwindow *handle, Event event)
{
    Window *window = glfwGetWindowUserPointer(handle);
    LIST_ADD(&window->events, event);
}

/* GLFW's coordinates are pixels on X11, but points on macOS and Wayland. */
static Point to_points(GLFWwindow *handle, double x, double y)
{
    int width = 0;
    glfwGetWindowSize(handle, &width, NULL);
    const WindowSize size = window_size(glfwGetWindowUserPointer(handle));
    const float factor = width > 0 ? (float)size.width / (float)width / size.scale : 1;
    return (Point){(float)x * factor, (float)y * factor};
}

static bool layout_has_letter(int letter)
{
    for (int code = GLFW_KEY_SPACE; code <= GLFW_KEY_GRAVE_ACCENT; code++) {
        const char *name = glfwGetKeyName(code, 0);
        if (name != NULL && name[0] == letter)
            return true;
    }
    return false;
}

/* GLFW's code for a key that types something is the character that it types on a US keyboard. */
static int us_key_of(int code)
{
    const int character = code >= GLFW_KEY_SPACE && code <= GLFW_KEY_GRAVE_ACCENT ? tolower(code) : 0;
    return isalpha(character) && layout_has_letter(character) ? 0 : character;
}

/* A letter is found by what is printed on it, and any other key by its position. */
static int unshifted_key_of(int code)
{
    const char *name = glfwGetKeyName(code, 0);
    if (name != NULL && name[0] >= 'a' && name[0] <= 'z' && name[1] == '\0')
        return name[0];
    for (size_t i = 0; i < COUNT_OF(NAMED_KEYS); i++)
        if (NAMED_KEYS[i].code == code)
            return NAMED_KEYS[i].key;
    return us_key_of(code);
}

static void on_key(GLFWwindow *handle, int code, int scancode, int action, int modifiers)
{
    (void)scancode;
    if (action != GLFW_REPEAT && code != GLFW_KEY_UNKNOWN)
        add_event(handle, (Event){.kind = action == GLFW_PRESS ? EVENT_KEY_DOWN : EVENT_KEY_UP,
                                  .key = unshifted_key_of(code)});
    if (action == GLFW_RELEASE)
        return;
    Window *window = glfwGetWindowUserPointer(handle);
    const bool repeated = action == GLFW_REPEAT;
    window->pressed = (Event){.kind = EVENT_KEY,
                              .us_key = us_key_of(code),
                              .repeated = repeated,
                              .shift = (modifiers & GLFW_MOD_SHIFT) != 0};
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
    add_event(handle, (Event){.kind = EVENT_MOVE, .pointer = to_points(handle, x, y)});
}

/* If the window opens under a pointer that is not moving, this is the only callback that reports the
 * pointer's position. */
static void on_enter(GLFWwindow *handle, int entered)
{
    double x = 0;
    double y = 0;
    glfwGetCursorPos(handle, &x, &y);
    add_event(handle,
              (Event){.kind = entered ? EVENT_MOVE : EVENT_LEAVE, .pointer = to_points(handle, x, y)});
}

static void on_wheel(GLFWwindow *handle, double sideways, double notches)
{
    (void)sideways;
    add_event(handle, (Event){.kind = EVENT_WHEEL, .notches = (float)notches});
}

static void on_refresh(GLFWwindow *handle)
{
    add_event(handle, (Event){.kind = EVENT_REDRAW});
}

static void on_resize(GLFWwindow *handle, int width, int height)
{
    (void)width;
    (void)height;
    on_refresh(handle);
}

static void set_callbacks(Window *window)
{
    glfwSetWindowUserPointer(window->handle, window);
    glfwSetKeyCallback(window->handle, on_key);
    glfwSetCharCallback(window->handle, on_character);
    glfwSetMouseButtonCallback(window->handle, on_button);
    glfwSetCursorPosCallback(window->handle, on_move);
    glfwSetCursorEnterCallback(window->handle, on_enter);
    glfwSetScrollCallback(window->handle, on_wheel);
    glfwSetWindowRefreshCallback(window->handle, on_refresh);
    glfwSetFramebufferSizeCallback(window->handle, on_resize);
}

static const char *last_error(void)
{
    const char *description = NULL;
    glfwGetError(&description);
    return description != NULL ? description : "no reason given";
}

/* Shrinks the window if it does not fit, which can happen on a small or high-density screen. */
static void fit_on_screen(GLFWwindow *handle)
{
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    int screen_width = 0, screen_height = 0, width = 0, height = 0;
    if (monitor != NULL)
        glfwGetMonitorWorkarea(monitor, NULL, NULL, &screen_width, &screen_height);
    glfwGetWindowSize(handle, &width, &height);
    if (screen_width > 0 && screen_height > 0 && (width > screen_width || height > screen_height))
        glfwSetWindowSize(handle, (int)fmin(width, screen_width), (int)fmin(height, screen_height));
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
    return glfwCreateWindow(INITIAL_WIDTH, INITIAL_HEIGHT, "Hooke", NULL, NULL);
}

Window *window_open(Problem *problem)
{
    if (!glfwInit()) {
        problem_set(problem, "there is no display to open a window on (%s).", last_error());
        return NULL;
    }
    GLFWwindow *handle = create_window();
    if (handle == NULL) {
        problem_set(problem, "this display cannot open a window with OpenGL 3.3 (%s).", last_error());
        glfwTerminate();
        return NULL;
    }
    Window *window = NEW(Window);
    window->handle = handle;
    set_callbacks(window);
    fit_on_screen(handle);
    glfwSetWindowSizeLimits(handle, MIN_WIDTH, MIN_HEIGHT, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwMakeContextCurrent(handle);
    glfwSwapInterval(1);
    return window;
}

/* This deliberately does not call glfwTerminate(). That would unload Mesa's driver without freeing the
 * memory that its globals point to, and LeakSanitizer would report it as a leak in Hooke. */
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
