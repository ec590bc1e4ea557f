/* The real viewer on a display of the tests' own, worked with xdotool as a user would.
 *
 * Nothing sleeps for a fixed time: each wait is for a condition, so a busy machine is only slower. */
#ifndef WINDOW_DESKTOP_H
#define WINDOW_DESKTOP_H

#include "base/rect.h"
#include "support/support.h"

/* An unchecked fixture. Stopping the display also ends a viewer that a failed test left behind. */
void desktop_start(void);
void desktop_stop(void);

/* `words` follow `hooke run`. Waits for its first picture. */
void start_viewer(Path where, const char *const words[]);
#define START_VIEWER(...) start_viewer(scratch_folder(), (const char *[]){__VA_ARGS__, NULL})
/* With the Q key; it must end with status 0. */
void quit_viewer(void);
/* Where it runs, and so where its screenshots go. */
const char *viewer_folder(void);

/* xdotool's commands, separated by spaces. The word WINDOW stands for the viewer's window. */
void xdo(const char *format, ...) PRINTF_LIKE(1);
/* xdotool's names for them, separated by spaces. */
void press(const char *keys);
void point_at(Point point);
void drag(int button, Point from, Point to);

/* Both return the whole text, until they are next called. A message is found only once. */
const char *await_title(const char *part);
const char *await_message(const char *part);

typedef struct Screenshot {
    Path file;
    int width, height;
    uint64_t hash; /* of all that it shows */
} Screenshot;

/* With the P key. All keys and clicks before it have then had their effect. */
Screenshot take_screenshot(void);

#endif
