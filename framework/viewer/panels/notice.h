/* A notice is a short message, such as "Saved hooke-07-1.png", that appears over the scene for a few
 * seconds. */
#ifndef VIEWER_PANELS_NOTICE_H
#define VIEWER_PANELS_NOTICE_H

#include "viewer/state.h"

/* Replaces the current notice, and prints the message on the terminal too. */
void notice_show(Viewer *viewer, const char *format, ...) PRINTF_LIKE(2);
/* Counts `seconds` off the notice's time, and removes the notice when that has run out. */
void notice_count_down(Viewer *viewer, double seconds);
void notice_draw(Viewer *viewer);

#endif
