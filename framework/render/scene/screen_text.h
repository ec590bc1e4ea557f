/* The lines that a scene writes on the screen with hk_sketch_text(), such as a game's score. */
#ifndef RENDER_SCENE_SCREEN_TEXT_H
#define RENDER_SCENE_SCREEN_TEXT_H

#include "course/frame.h"
#include "render/canvas.h"

void screen_text_draw(const Frame *frame, Canvas *canvas, Rect area);

#endif
