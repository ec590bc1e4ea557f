/* Running the real viewer on a virtual display (Xvfb), and operating it with xdotool as a user would.
 *
 * Nothing here sleeps for a fixed time. Each wait is for a condition, so a busy machine only makes the tests
 * slower. */
#ifndef VIEWER_DESKTOP_H
#define VIEWER_DESKTOP_H

#include "base/rect.h"
#include "support/support.h"

/* Use these as an unchecked fixture. Stopping the display also ends any viewer that a failed test left
 * behind. */
void desktop_start(void);
void desktop_stop(void);

/* Starts `hooke run` with these arguments in the folder `where`, and waits for its first picture. */
void start_viewer(Path where, const char *const words[]);
#define START_VIEWER(...) start_viewer(scratch_folder(), (const char *[]){__VA_ARGS__, NULL})
/* Presses Q, and checks that the viewer exits with status 0. */
void quit_viewer(void);
/* The folder that the viewer runs in, which is where its screenshots go. */
const char *viewer_folder(void);

/* Runs xdotool's commands, separated by spaces. The word WINDOW is replaced by the viewer's window. */
void xdo(const char *format, ...) PRINTF_LIKE(1);
/* `keys` holds xdotool's names for the keys, separated by spaces. */
void press(const char *keys);
void point_at(Point point);
void drag(int button, Point from, Point to);

/* These wait until the title, or a message on the terminal, contains `part`. They return the text, which is
 * valid until the next call. Each message is found only once. */
const char *await_title(const char *part);
const char *await_message(const char *part);

typedef struct Screenshot {
    Path file;
    int width, height;
    uint64_t hash; /* of the whole picture */
} Screenshot;

/* Presses P and waits for the file. By then, all earlier keys and clicks have had their effect. */
Screenshot take_screenshot(void);

#endif
