/* The backdrop: sky, floor, and a panel for each wall or incline. All of it lies behind the bodies. */
#ifndef RENDER_SCENE_GROUND_H
#define RENDER_SCENE_GROUND_H

#include "render/scene/draw_context.h"

typedef struct Ground Ground;

Ground *ground_new(Quality quality, Problem *problem);
void ground_free(Ground *ground);
/* Fills the viewport, and leaves the panels' outlines with the canvas. */
void ground_draw(const Ground *ground, const Stage *stage, Canvas *canvas);

#endif
