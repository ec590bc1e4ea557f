/* Where each part of the window goes.
 *
 *     +-----------------------------+---------+
 *     | error panel                 |         |
 *     +--------------+--------------+         |
 *     | your view    | reference    | sidebar |
 *     +--------------+--------------+---------+
 *     | plots                       | knobs   |
 *     +-----------------------------+---------+
 *     | timeline                              |
 *     +---------------------------------------+
 *
 * The sidebar is what the help and the manual call the side panel. While it is closed, a one-line header at
 * the top takes its place. */
#ifndef VIEWER_PANELS_LAYOUT_H
#define VIEWER_PANELS_LAYOUT_H

#include "base/rect.h"

typedef struct LayoutOptions {
    bool sidebar_toggled; /* the sidebar starts open in a wide window, and closed in a narrow one */
    bool plots, side_by_side;
    bool is_embedded;         /* there is nothing but the views and the plots */
    bool has_measurements;    /* they get taller plots */
    float knobs_height;       /* points */
    float error_panel_height; /* points; 0 if there is no error */
} LayoutOptions;

/* A part that is not shown has a width of 0. */
typedef struct Layout {
    Rect whole, header, sidebar, knobs, timeline, error_panel, plots;
    Rect views;                     /* the area of both views together */
    Rect your_view, reference_view; /* the reference has a view only when they are side by side */
} Layout;

Layout layout_of(Rect whole, LayoutOptions options);

#endif
