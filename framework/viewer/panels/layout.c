/* Dividing the window into its parts. A small window drops the plots first, and then shrinks the side panel
 * to one line. */
#include "viewer/panels/layout.h"

#include <math.h>

/* All in points. */
#define SIDEBAR_WIDTH 320.0f
#define NARROW_WIDTH 760.0f
#define HEADER_HEIGHT 30.0f
#define TIMELINE_HEIGHT 44.0f
#define PLOTS_HEIGHT 136.0f
#define TALL_PLOTS_HEIGHT 190.0f
#define MIN_VIEW_WIDTH 200.0f
#define MIN_VIEW_HEIGHT 280.0f
#define GAP_BETWEEN_VIEWS 2.0f

/* The error panel takes at most this share of the height. A longer message can be read on the terminal. */
#define MAX_ERROR_PANEL_SHARE 0.65f
/* Height divided by width. Scenes are wide, so in a taller area two views fit better one above the other. */
#define TALL_RATIO 0.7f

static void split_views(Layout *layout)
{
    const Rect views = layout->views;
    if (views.height > TALL_RATIO * views.width) {
        layout->reference_view = rect_cut_bottom(&layout->your_view, floorf(views.height / 2));
        rect_cut_bottom(&layout->your_view, GAP_BETWEEN_VIEWS);
    } else {
        layout->reference_view = rect_cut_right(&layout->your_view, floorf(views.width / 2));
        rect_cut_right(&layout->your_view, GAP_BETWEEN_VIEWS);
    }
}

/* Returns the area that they leave. */
static Rect place_panels(Layout *layout, LayoutOptions options)
{
    Rect rest = layout->whole;
    const bool is_narrow = rest.width < NARROW_WIDTH;
    layout->timeline = rect_cut_bottom(&rest, TIMELINE_HEIGHT);
    if (is_narrow == options.sidebar_toggled)
        layout->sidebar =
            rect_cut_right(&rest, rest.width < SIDEBAR_WIDTH + MIN_VIEW_WIDTH ? rest.width : SIDEBAR_WIDTH);
    else
        layout->header = rect_cut_top(&rest, HEADER_HEIGHT);
    if (layout->sidebar.width > 0 && options.knobs_height > 0)
        layout->knobs =
            rect_cut_bottom(&layout->sidebar, fminf(options.knobs_height, floorf(rest.height / 2)));
    if (options.error_panel_height > 0)
        layout->error_panel = rect_cut_top(
            &rest, floorf(fminf(options.error_panel_height, MAX_ERROR_PANEL_SHARE * rest.height)));
    return rest;
}

Layout layout_of(Rect whole, LayoutOptions options)
{
    Layout layout = {.whole = whole};
    Rect rest = options.is_embedded ? whole : place_panels(&layout, options);
    /* Plots that the user has asked for are shown even if little room is left. An embedded viewer starts
     * without any. */
    const float min_view_height = options.is_embedded || options.has_measurements ? 0 : MIN_VIEW_HEIGHT;
    const bool is_tall = options.has_measurements && rest.height >= MIN_VIEW_HEIGHT + TALL_PLOTS_HEIGHT;
    if (options.plots && rest.height >= min_view_height + PLOTS_HEIGHT)
        layout.plots = rect_cut_bottom(&rest, is_tall ? TALL_PLOTS_HEIGHT : PLOTS_HEIGHT);
    layout.views = layout.your_view = rest;
    if (options.side_by_side)
        split_views(&layout);
    return layout;
}
