/* Hit tests on rectangles, and the cuts from which layouts are made. */
#include "base/rect.h"

bool rect_contains(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

bool rects_overlap(Rect a, Rect b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

Rect rect_inset(Rect rect, float margin)
{
    return (Rect){rect.x + margin, rect.y + margin, rect.width - 2 * margin, rect.height - 2 * margin};
}

Rect rect_cut_top(Rect *rect, float height)
{
    const Rect strip = {rect->x, rect->y, rect->width, height};
    rect->y += height;
    rect->height -= height;
    return strip;
}

Rect rect_cut_bottom(Rect *rect, float height)
{
    rect->height -= height;
    return (Rect){rect->x, rect->y + rect->height, rect->width, height};
}

Rect rect_cut_left(Rect *rect, float width)
{
    const Rect strip = {rect->x, rect->y, width, rect->height};
    rect->x += width;
    rect->width -= width;
    return strip;
}

Rect rect_cut_right(Rect *rect, float width)
{
    rect->width -= width;
    return (Rect){rect->x + rect->width, rect->y, width, rect->height};
}
