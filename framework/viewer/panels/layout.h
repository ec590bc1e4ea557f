/* Where each part of the window goes. */
#ifndef VIEWER_PANELS_LAYOUT_H
#define VIEWER_PANELS_LAYOUT_H

#include "base/rect.h"

typedef struct LayoutWishes {
    bool sidebar_toggled; /* it is shown at first in a wide window, and not in a narrow one */
    bool plots, side_by_side;
    float message_height; /* points; 0 for no message */
} LayoutWishes;

/* Parts that are not shown have no width. */
typedef struct Layout {
    Rect whole, header, sidebar, bar, message, plots;
    Rect stage;            /* both views together */
    Rect yours, reference; /* the second only side by side */
} Layout;

Layout layout_of(Rect whole, LayoutWishes wishes);

#endif
