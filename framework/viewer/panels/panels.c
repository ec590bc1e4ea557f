/* Drawing the whole window: laying out its parts, and drawing them from back to front. */
#include "viewer/panels/panels.h"

#include "viewer/ghost.h"
#include "viewer/panels/notice.h"

#define MIN_SCENE_WIDTH 32.0f /* points */

/* The error panel's height depends on its width, so the window is first laid out without it. */
static Layout lay_out(const Viewer *viewer, Rect whole)
{
    LayoutOptions options = {.sidebar_toggled = viewer->sidebar_toggled,
                             .plots = viewer_shows_plots(viewer) && !playback_never_ran(&viewer->playback),
                             .side_by_side = viewer->side_by_side,
                             .is_embedded = viewer->is_embedded,
                             .has_measurements = viewer->plots.measurements.count > 0,
                             .knobs_height = knobs_panel_height(viewer)};
    options.error_panel_height = error_panel_height(viewer, layout_of(whole, options).views.width);
    return layout_of(whole, options);
}

static void draw_over_scene(Viewer *viewer)
{
    const Rect outer_clip = canvas_clip(viewer->widgets.canvas, viewer->layout.views);
    badges_draw(viewer);
    body_info_draw(viewer);
    notice_draw(viewer);
    canvas_clip(viewer->widgets.canvas, outer_clip);
}

void panels_draw(Viewer *viewer, WindowSize size)
{
    Widgets *widgets = &viewer->widgets;
    viewer->layout = lay_out(viewer, canvas_begin(widgets->canvas, size.width, size.height, size.scale));
    const bool has_room_for_scene = viewer->layout.your_view.width > MIN_SCENE_WIDTH;
    ghost_update(viewer);
    if (has_room_for_scene)
        scene_view_draw(viewer);

    /* The scene view needs the previous picture's hit areas to tell what is under the pointer, so they cannot
     * be cleared any earlier. */
    widgets->hit_areas.count = 0;
    widgets->pointer = viewer->menu == MENU_NONE ? viewer->mouse.pointer : (Point){NAN, NAN};
    if (viewer->layout.plots.width > 0)
        plots_panel_draw(viewer);
    if (viewer->layout.sidebar.width > 0)
        sidebar_draw(viewer);
    if (viewer->layout.knobs.width > 0)
        knobs_panel_draw(viewer);
    if (viewer->layout.header.width > 0)
        sidebar_draw_header(viewer);
    if (viewer->layout.timeline.width > 0)
        timeline_draw(viewer);
    if (viewer->layout.error_panel.width > 0)
        error_panel_draw(viewer);
    if (has_room_for_scene)
        draw_over_scene(viewer);
    widgets->pointer = viewer->mouse.pointer;
    menus_draw(viewer);
    canvas_flush(widgets->canvas);
}
