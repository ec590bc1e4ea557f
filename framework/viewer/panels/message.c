/* A failure's message. It has a strip of its own above the scene, and so hides none of it. */
#include "viewer/state.h"

/* In points. */
#define MARGIN 8.0f
#define PADDING 12.0f
#define HEADLINE_HEIGHT 24.0f
#define LEAST_WIDTH_FOR_TIP 420.0f

#define MESSAGE_TEXT CODE_TEXT(palette.ink)

float message_height(const Viewer *viewer, float width)
{
    const Take *take = &viewer->playback.take;
    /* It makes way when the user rewinds to see what led up to it. */
    if (take_failure(take) == NULL || playback_frame(&viewer->playback)->step < take_head(take))
        return 0;
    const float border = 2 * (MARGIN + PADDING);
    return border + HEADLINE_HEIGHT + 1 +
           canvas_paragraph_height(viewer->widgets.canvas, width - border, MESSAGE_TEXT,
                                   take_failure(take)->message);
}

void message_draw(Viewer *viewer)
{
    Widgets *widgets = &viewer->widgets;
    const Take *take = &viewer->playback.take;
    const Rect outer_clip = canvas_clip(widgets->canvas, viewer->layout.message);
    const Rect card = rect_inset(viewer->layout.message, MARGIN);
    widgets_add_spot(widgets, viewer->layout.message, (Action){DO_NOTHING, 0});
    widgets_card(widgets, card, palette.bad);
    Rect rest = rect_inset(card, PADDING);
    const Rect headline = rect_cut_top(&rest, HEADLINE_HEIGHT);
    canvas_text(widgets->canvas, (Point){headline.x, headline.y}, STRONG_TEXT(palette.bad),
                status_standing(viewer).headline);
    if (take_head(take) > 0 && headline.width >= LEAST_WIDTH_FOR_TIP)
        canvas_text(widgets->canvas, (Point){headline.x + headline.width, headline.y},
                    (TextStyle){12, palette.faint_ink, FACE_REGULAR, ALIGN_RIGHT}, "← shows the step before");
    canvas_paragraph(widgets->canvas, rest, MESSAGE_TEXT, take_failure(take)->message);
    canvas_clip(widgets->canvas, outer_clip);
}
