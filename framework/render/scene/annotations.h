/* The 2D marks that are always drawn over a view: the scene's own arrows and labels, and warnings about
 * bodies that cannot be drawn properly. */
#ifndef RENDER_SCENE_ANNOTATIONS_H
#define RENDER_SCENE_ANNOTATIONS_H

#include "course/frame.h"
#include "render/canvas.h"
#include "render/scene/camera.h"

void annotations_draw(const Frame *frame, Canvas *canvas, const Projection *projection);
/* Draws text on a pale background, so that it is readable over anything. */
void annotation_label(Canvas *canvas, Point centre, float size, Colour colour, const char *text);
/* Writes a warning in the lower part of the view. annotations_draw() may use lines 0 and 1. */
void annotation_warn(Canvas *canvas, const Projection *projection, int line, const char *text);
/* Writes the name below the first body that has it, if any does. */
void annotation_name_body(const Frame *frame, const char *name, Canvas *canvas, const Projection *projection);

#endif
