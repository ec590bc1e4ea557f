/* Flat marks over a view that are always shown: the scene's own sketch, and a word on each body
 * that cannot be drawn as it stands. */
#ifndef RENDER_SCENE_ANNOTATIONS_H
#define RENDER_SCENE_ANNOTATIONS_H

#include "course/frame.h"
#include "render/scene/camera.h"
#include "render/text/canvas.h"

void annotations_draw(const Frame *frame, Canvas *canvas, const Lens *lens);
/* Words on a pale tag, legible over anything. */
void annotation_label(Canvas *canvas, Point centre, float size, Colour colour, const char *text);

#endif
