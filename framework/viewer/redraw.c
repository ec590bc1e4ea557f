/* Noticing that the picture is out of date, and limiting how often it is drawn. */
#include "viewer/redraw.h"

#include "platform/clock.h"
#include "viewer/panels/notice.h"
#include "viewer/panels/panels.h"
#include "viewer/saving.h"
#include "viewer/status.h"

/* Compiling and catching up need the processor, so the window is not drawn at all for the first
 * BUSY_PAUSE_S of such work, and after that only every BUSY_INTERVAL_S. */
#define BUSY_PAUSE_S 0.5
#define BUSY_INTERVAL_S 0.1

/* Every change in the run's status shows in the title, so comparing titles is enough to notice one. */
static void look_for_changes(Redraw *redraw, Viewer *viewer)
{
    Text title = {0};
    status_title(viewer, &title);
    if (!string_is(text_string(&title), text_string(&redraw->title)) ||
        playback_frame(&viewer->playback)->step != redraw->drawn_step ||
        playback_is_catching_up(&viewer->playback))
        viewer->needs_redraw = true;
    text_free(&redraw->title);
    redraw->title = title;
}

static bool is_time_to_draw(Redraw *redraw, const Viewer *viewer)
{
    const Playback *playback = &viewer->playback;
    const double now = clock_seconds();
    const bool is_busy = playback_is_catching_up(playback) ||
                         (!playback_has_started(playback) && recorded_run_is_busy(&playback->run));
    /* While the user drags the mouse, the picture must follow it at the full rate. */
    if (!is_busy || viewer->mouse.gesture != GESTURE_NONE) {
        redraw->busy_since = now;
        return now - redraw->drawn_at >= FRAME_INTERVAL_S;
    }
    return now - redraw->busy_since >= BUSY_PAUSE_S && now - redraw->drawn_at >= BUSY_INTERVAL_S;
}

static void save_screenshot(Viewer *viewer, WindowSize size)
{
    Path file;
    Problem problem;
    viewer->wants_screenshot = false;
    if (screenshot_save(viewer->playback.setup.scene.number, size, &file, &problem))
        notice_show(viewer, "Saved %s", file.text);
    else
        notice_show(viewer, "hooke: %s", problem.message);
}

void redraw_if_due(Redraw *redraw, Viewer *viewer, Window *window)
{
    look_for_changes(redraw, viewer);
    if (!is_time_to_draw(redraw, viewer) || !viewer->needs_redraw)
        return;
    const WindowSize size = window_size(window);
    redraw->drawn_at = clock_seconds();
    redraw->drawn_step = playback_frame(&viewer->playback)->step;
    viewer->needs_redraw = false;
    if (size.width > 0 && size.height > 0) {
        panels_draw(viewer, size);
        if (viewer->wants_screenshot)
            save_screenshot(viewer, size);
        window_present(window);
    }
    window_set_title(window, text_string(&redraw->title));
}

void redraw_free(Redraw *redraw)
{
    text_free(&redraw->title);
}
