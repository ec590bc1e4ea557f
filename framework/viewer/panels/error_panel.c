/* The panel that shows the message when a run fails. It has its own strip above the scene, so it hides none
 * of the picture. */
#include "viewer/panels/panels.h"

#include "viewer/status.h"

/* In points. */
#define MARGIN 8.0f
#define PADDING 12.0f
#define HEADLINE_HEIGHT 24.0f
#define MIN_WIDTH_FOR_TIP 420.0f

#define MESSAGE_TEXT CODE_TEXT(palette.ink)

float error_panel_height(const Viewer *viewer, float width)
{
    const RecordedRun *run = &viewer->playback.run;
    /* The panel disappears when the user rewinds to see what led up to the failure. */
    if (recorded_run_failure(run) == NULL ||
        playback_frame(&viewer->playback)->step < recorded_run_furthest_step(run))
        return 0;
    const float border = 2 * (MARGIN + PADDING);
    return border + HEADLINE_HEIGHT + 1 +
           canvas_paragraph_height(viewer->widgets.canvas, width - border, MESSAGE_TEXT,
                                   recorded_run_failure(run)->message);
}

void error_panel_draw(Viewer *viewer)
{
    Widgets *widgets = &viewer->widgets;
    const RecordedRun *run = &viewer->playback.run;
    const Rect outer_clip = canvas_clip(widgets->canvas, viewer->layout.error_panel);
    const Rect card = rect_inset(viewer->layout.error_panel, MARGIN);
    widgets_add_hit_area(widgets, viewer->layout.error_panel, (Action){DO_NOTHING, 0});
    widgets_card(widgets, card, palette.bad);
    Rect rest = rect_inset(card, PADDING);
    const Rect headline = rect_cut_top(&rest, HEADLINE_HEIGHT);
    canvas_text(widgets->canvas, (Point){headline.x, headline.y}, STRONG_TEXT(palette.bad),
                status_of_run(viewer).headline);
    if (recorded_run_furthest_step(run) > 0 && headline.width >= MIN_WIDTH_FOR_TIP)
        canvas_text(widgets->canvas, (Point){headline.x + headline.width, headline.y},
                    (TextStyle){12, palette.faint_ink, FACE_REGULAR, ALIGN_RIGHT}, "← shows the step before");
    canvas_paragraph(widgets->canvas, rest, MESSAGE_TEXT, recorded_run_failure(run)->message);
    canvas_clip(widgets->canvas, outer_clip);
}
