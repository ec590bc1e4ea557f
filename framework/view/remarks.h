/* Flat marks over a view that are always shown: the scene's own sketch, and a word on each body
 * that cannot be drawn as it stands. */
#ifndef VIEW_REMARKS_H
#define VIEW_REMARKS_H

#include "lab/frame.h"
#include "view/camera.h"
#include "view/canvas.h"

void remarks_draw(const Frame *frame, Canvas *canvas, const Lens *lens);
/* Words on a pale tag, legible over anything. */
void remark_label(Canvas *canvas, Point centre, float size, Colour colour, const char *text);

#endif
