/* In a web page, the window is a canvas and OpenGL is WebGL 2. The page makes sure that it has both before it
 * starts the viewer, and it handles the viewer's keys by itself. */
#include "platform/installed_fonts.h"
#include "platform/web/page.h"
#include "platform/window.h"

struct Window {
    Events events;
};

Window *window_open(Problem *problem)
{
    (void)problem;
    return NEW(Window);
}

void window_close(Window *window)
{
    LIST_FREE(&window->events);
    free(window);
}

const Events *window_wait(Window *window, double seconds)
{
    page_wait(seconds);
    window->events.count = 0;
    for (PageEvent event; page_next_event(&event);) {
        const EventKind kind = (EventKind)event.kind;
        const bool is_key = kind == EVENT_KEY_DOWN || kind == EVENT_KEY_UP;
        LIST_ADD(&window->events, (Event){.kind = kind,
                                          .key = is_key ? (int)event.button : 0,
                                          .button = is_key ? BUTTON_LEFT : (Button)event.button,
                                          .shift = event.shift != 0,
                                          .pointer = {event.x, event.y},
                                          .notches = event.notches});
    }
    return &window->events;
}

bool window_is_closing(const Window *window)
{
    (void)window;
    return false;
}

WindowSize window_size(const Window *window)
{
    (void)window;
    float size[3];
    page_fit_canvas(size);
    return (WindowSize){(int)size[0], (int)size[1], size[2]};
}

void window_set_title(Window *window, const char *title)
{
    (void)window, (void)title;
}

void window_present(Window *window)
{
    (void)window;
    page_wait_for_frame();
}

/* OpenGL's functions are imported from the page, so there is nothing to look up. */
GlFunction window_find_function(const char *name)
{
    (void)name;
    return NULL;
}

bool gl_load(GlFinder finder, Problem *problem)
{
    (void)finder, (void)problem;
    return true;
}

bool gl_is_software(void)
{
    return page_draws_in_software();
}

void installed_fonts_list(Strings *paths)
{
    Text names = {0};
    Strings files = {0};
    page_take_bytes(page_folder_list("/fonts"), &names);
    strings_split(&files, names.chars, '/');
    FOR_EACH (char *const, file, &files)
        strings_printf(paths, "/fonts/%s", *file);
    strings_free(&files);
    text_free(&names);
}
