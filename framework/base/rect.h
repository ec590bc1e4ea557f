/* Positions and rectangles on the screen.
 *
 * They are measured in points from the top left corner, with y pointing down. A point is one pixel on an
 * ordinary screen and more on a high-density one, so a layout has the same size on both. */
#ifndef BASE_RECT_H
#define BASE_RECT_H

#include <stdbool.h>

typedef struct Point {
    float x, y;
} Point;

typedef struct Rect {
    float x, y, width, height;
} Rect;

/* A rectangle as OpenGL measures it: in pixels from the bottom left corner, with y pointing up. */
typedef struct PixelRect {
    int x, y, width, height;
} PixelRect;

bool rect_contains(Rect rect, Point point);
bool rects_overlap(Rect a, Rect b);
/* Returns the rectangle shrunk by `margin` on every side. A negative margin enlarges it. */
Rect rect_inset(Rect rect, float margin);

/* Each of these cuts a strip off one side of `rect`, and returns the strip. What is left stays in `rect`,
 * so a whole layout can be made by cutting one strip after another. */
Rect rect_cut_top(Rect *rect, float height);
Rect rect_cut_bottom(Rect *rect, float height);
Rect rect_cut_left(Rect *rect, float width);
Rect rect_cut_right(Rect *rect, float width);

#endif
