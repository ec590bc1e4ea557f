/* Draws the background: the sky, the floor, and a patch of each wall or incline. All of it is drawn behind
 * the bodies, so a plane never hides one. */
#ifndef RENDER_SCENE_DRAW_BACKGROUND_H
#define RENDER_SCENE_DRAW_BACKGROUND_H

#include "render/scene/draw_context.h"

typedef struct BackgroundRenderer BackgroundRenderer;

BackgroundRenderer *background_renderer_new(Quality quality, Problem *problem);
void background_renderer_free(BackgroundRenderer *background);
/* Fills the view's area. The outlines of walls and inclines are added to the canvas, so they appear only when
 * it is flushed. */
void background_renderer_draw(const BackgroundRenderer *background, const DrawContext *context,
                              Canvas *canvas);

#endif
