/* Places on the screen. They are measured in points, from the top left corner, with y down.
 * A point is one pixel on an ordinary screen and more on a dense one. */
#ifndef BASE_RECT_H
#define BASE_RECT_H

#include <stdbool.h>

typedef struct Point {
    float x, y;
} Point;

typedef struct Rect {
    float x, y, width, height;
} Rect;

bool rect_contains(Rect rect, Point point);
bool rects_overlap(Rect a, Rect b);
/* Smaller by `margin` on every side. */
Rect rect_inset(Rect rect, float margin);
/* Each takes a strip off one side of `rect` and returns the strip. */
Rect rect_cut_top(Rect *rect, float height);
Rect rect_cut_bottom(Rect *rect, float height);
Rect rect_cut_left(Rect *rect, float width);
Rect rect_cut_right(Rect *rect, float width);

#endif
