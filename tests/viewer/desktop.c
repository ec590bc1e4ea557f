/* Starting and stopping Xvfb and the viewer, and sending them input with xdotool. */
#include "viewer/desktop.h"

#include "base/random.h"
#include "platform/clock.h"

#include <signal.h>
#include <stdarg.h>
#include <stdio.h>

#define TIMEOUT_S 90.0 /* only a test that has failed waits this long */
#define POLL_INTERVAL_S 0.05

static Process display;
static Process viewer;
static Path folder;
static char window[32];
static size_t messages_read;

void desktop_start(void)
{
    /* With -displayfd, Xvfb picks a free display number, and prints it when it is ready. */
    Strings words = {0};
    strings_split(&words, "Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1280x720x24", ' ');
    Problem problem;
    ck_assert_msg(process_start(&display, words.items, &(ProcessOptions){0}, &problem), "%s",
                  problem.message);
    strings_free(&words);
    while (strchr(text_string(&display.output), '\n') == NULL)
        ck_assert_msg(!process_wait(&display, POLL_INTERVAL_S), "Xvfb ended: %.900s",
                      text_string(&display.errors));
    setenv("DISPLAY", path_of(":%s", string_trim(display.output.chars)).text, 1);
    unsetenv("WAYLAND_DISPLAY");
}

void desktop_stop(void)
{
    /* SIGTERM gives Xvfb the chance to remove its socket. */
    if (display.id != 0)
        kill(display.id, SIGTERM);
    process_wait(&display, TIMEOUT_S);
    process_free(&display);
}

static void keep_waiting(double since, const char *wanted, const char *seen)
{
    const bool ended = process_wait(&viewer, POLL_INTERVAL_S);
    const size_t length = viewer.errors.length;
    if (ended || clock_seconds() - since > TIMEOUT_S)
        ck_abort_msg("%s before \"%s\" came. %s\nThe end of its output:\n%s",
                     ended ? "The viewer ended" : "Time ran out", wanted, seen,
                     text_string(&viewer.errors) + (length > 1200 ? length - 1200 : 0));
}

static bool find_window(void)
{
    const Run search = RUN("xdotool", "search", "--all", "--pid", path_of("%d", (int)viewer.id).text,
                           "--name", "Hooke [0-9]");
    return search.status == 0 && sscanf(search.output, "%31s", window) == 1;
}

void start_viewer(Path where, const char *const words[])
{
    Strings argv = {0};
    strings_add_all(&argv, (const char *[]){hooke_program(), "run", NULL});
    strings_add_all(&argv, words);
    folder = where;
    messages_read = 0;
    Problem problem;
    ck_assert_msg(process_start(&viewer, argv.items, &(ProcessOptions){.folder = folder.text}, &problem),
                  "%s", problem.message);
    strings_free(&argv);
    for (const double since = clock_seconds(); !find_window();)
        keep_waiting(since, "a window", "");
    xdo("windowfocus --sync WINDOW mousemove --window WINDOW 2 2");
}

void quit_viewer(void)
{
    press("q");
    ck_assert(process_wait(&viewer, TIMEOUT_S));
    ck_assert_msg(viewer.status == 0, "status %d: %.1500s", viewer.status,
                  text_string(&viewer.errors) + messages_read);
    ck_assert_str_eq(text_string(&viewer.output), "");
    process_free(&viewer);
}

const char *viewer_folder(void)
{
    return folder.text;
}

void xdo(const char *format, ...)
{
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    const char *words[64] = {"xdotool"};
    size_t count = 1;
    for (char *word = strtok(line, " "); word != NULL && count < COUNT_OF(words) - 1;
         word = strtok(NULL, " "))
        words[count++] = string_is(word, "WINDOW") ? window : word;
    ASSERT_STATUS(run_words(&(ProcessOptions){0}, words), 0);
}

/* With no delay, the key is released before the server can think that it is held down. The pause after it is
 * needed because GLFW counts two presses at the same instant as one. */
void press(const char *keys)
{
    Strings names = {0};
    strings_split(&names, keys, ' ');
    for (size_t i = 0; i < names.count; i++)
        xdo("key --delay 0 %s sleep 0.02", names.items[i]);
    strings_free(&names);
}

void point_at(Point point)
{
    xdo("mousemove --window WINDOW %d %d", (int)point.x, (int)point.y);
}

void drag(int button, Point from, Point to)
{
    point_at(from);
    xdo("mousedown %d mousemove --window WINDOW %d %d mouseup %d", button, (int)to.x, (int)to.y, button);
}

const char *await_title(const char *part)
{
    for (const double since = clock_seconds();;) {
        const char *title = RUN("xdotool", "getwindowname", window).output;
        if (strstr(title, part) != NULL)
            return title;
        keep_waiting(since, part, title);
    }
}

const char *await_message(const char *part)
{
    for (const double since = clock_seconds();;) {
        const char *all = text_string(&viewer.errors);
        const char *found = strstr(all + messages_read, part);
        if (found != NULL && strchr(found, '\n') != NULL) {
            messages_read = (size_t)(found - all) + strlen(part);
            return found;
        }
        keep_waiting(since, part, "");
    }
}

static int big_endian(const char *bytes)
{
    return (unsigned char)bytes[2] << 8 | (unsigned char)bytes[3];
}

Screenshot take_screenshot(void)
{
    const size_t width_in_png = 16, height_in_png = 20;
    char name[64];
    press("p");
    ck_assert_int_eq(sscanf(await_message("Saved "), "Saved %63s", name), 1);
    Screenshot screenshot = {.file = path_of("%s/%s", folder.text, name)};
    Text png = {0};
    ck_assert(file_read(screenshot.file.text, &png, NULL) && string_starts_with(png.chars, "\x89PNG"));
    screenshot.width = big_endian(png.chars + width_in_png);
    screenshot.height = big_endian(png.chars + height_in_png);
    screenshot.hash = hash_bytes(0, png.chars, png.length);
    text_free(&png);
    return screenshot;
}
