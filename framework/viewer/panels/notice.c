/* Showing a notice at the bottom of the scene, and taking it away again. */
#include "viewer/panels/notice.h"

#include <stdarg.h>
#include <stdio.h>

#define NOTICE_SECONDS 4.0
#define MARGIN 8.0f /* points */

void notice_show(Viewer *viewer, const char *format, ...)
{
    char message[sizeof(Problem)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", message);
    text_cut(&viewer->notice, 0);
    text_add_printable(&viewer->notice, message, strlen(message));
    viewer->notice_time_left = NOTICE_SECONDS;
    viewer->needs_redraw = true;
}

void notice_count_down(Viewer *viewer, double seconds)
{
    viewer->notice_time_left -= seconds;
    if (viewer->notice_time_left <= 0 && viewer->notice.length > 0) {
        text_cut(&viewer->notice, 0);
        viewer->needs_redraw = true;
    }
}

void notice_draw(Viewer *viewer)
{
    /* The notice is left out of screenshots. */
    if (viewer->notice.length == 0 || viewer->wants_screenshot)
        return;
    const Rect area = rect_inset(viewer->layout.views, MARGIN);
    Canvas *canvas = viewer->widgets.canvas;
    const TextStyle style = BODY_TEXT(palette.paper);
    const char *text = text_string(&viewer->notice);
    const float width = fminf(canvas_text_width(canvas, style, text) + 2, area.width - 2 * MARGIN);
    const float height = canvas_paragraph_height(canvas, width, style, text) + 1;
    const Rect box = {roundf(area.x + (area.width - width) / 2), area.y + area.height - height - MARGIN,
                      width, height};
    canvas_fill(canvas, rect_inset(box, -MARGIN), CORNER_RADIUS, palette.ink);
    canvas_paragraph(canvas, box, style, text);
}
