/* Arranges a picture: its caption, views, legend, plots and notes. */
#ifndef RENDER_EXPORT_PICTURE_LAYOUT_H
#define RENDER_EXPORT_PICTURE_LAYOUT_H

#include "render/export/picture_content.h"
#include "render/scene/renderer.h"

/* Fills the current framebuffer, which must have the size given in the content's options. */
void picture_layout_draw(const PictureContent *content, Renderer *renderer, Canvas *canvas);

#endif
