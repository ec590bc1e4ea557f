/* A small window gives up the plots first, and then shrinks the side panel to one line. */
#include "viewer/panels/layout.h"

#include <math.h>

/* All in points. */
#define SIDEBAR_WIDTH 320.0f
#define NARROW_WIDTH 760.0f
#define HEADER_HEIGHT 30.0f
#define BAR_HEIGHT 44.0f
#define PLOTS_HEIGHT 136.0f
#define STAGE_LEAST_WIDTH 200.0f
#define STAGE_LEAST_HEIGHT 280.0f
#define SEAM 2.0f

#define MESSAGE_MOST_SHARE 0.65f /* of the height; the terminal has the rest of a long one */
#define TALL_SHAPE 0.7f /* height over width. Scenes are wide, so beyond this two fit better stacked */

static void split_stage(Layout *layout)
{
    const Rect stage = layout->stage;
    if (stage.height > TALL_SHAPE * stage.width) {
        layout->reference = rect_cut_bottom(&layout->yours, floorf(stage.height / 2));
        rect_cut_bottom(&layout->yours, SEAM);
    } else {
        layout->reference = rect_cut_right(&layout->yours, floorf(stage.width / 2));
        rect_cut_right(&layout->yours, SEAM);
    }
}

Layout layout_of(Rect whole, LayoutWishes wishes)
{
    Layout layout = {.whole = whole};
    Rect rest = whole;
    const bool is_narrow = whole.width < NARROW_WIDTH;
    layout.bar = rect_cut_bottom(&rest, BAR_HEIGHT);
    if (is_narrow == wishes.sidebar_toggled)
        layout.sidebar = rect_cut_right(
            &rest, rest.width < SIDEBAR_WIDTH + STAGE_LEAST_WIDTH ? rest.width : SIDEBAR_WIDTH);
    else
        layout.header = rect_cut_top(&rest, HEADER_HEIGHT);
    if (wishes.message_height > 0)
        layout.message =
            rect_cut_top(&rest, floorf(fminf(wishes.message_height, MESSAGE_MOST_SHARE * rest.height)));
    if (wishes.plots && rest.height >= STAGE_LEAST_HEIGHT + PLOTS_HEIGHT)
        layout.plots = rect_cut_bottom(&rest, PLOTS_HEIGHT);
    layout.stage = layout.yours = rest;
    if (wishes.side_by_side)
        split_stage(&layout);
    return layout;
}
