/* Deciding when to draw the window.
 *
 * Drawing can be expensive, above all without a graphics card. So the window is drawn only when something has
 * changed, and less often while the compiler or the simulation needs the processor. */
#ifndef VIEWER_REDRAW_H
#define VIEWER_REDRAW_H

#include "viewer/state.h"

#define FRAME_INTERVAL_S (1.0 / 60)

/* What was last drawn, and when. Start with all zeros. The times are from clock_seconds(). */
typedef struct Redraw {
    double drawn_at;
    double busy_since; /* the last time at which the playback was not waiting for frames */
    int drawn_step;
    Text title;
} Redraw;

/* Draws the window and sets its title, if it is out of date and enough time has passed. */
void redraw_if_due(Redraw *redraw, Viewer *viewer, Window *window);
void redraw_free(Redraw *redraw);

#endif
