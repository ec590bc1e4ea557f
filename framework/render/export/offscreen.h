/* An OpenGL context without a window, and all that draws on it.
 *
 * Opening one takes longer than a picture does, so keep it. A process has at most one, opened after any
 * fork() and not beside a window. */
#ifndef RENDER_EXPORT_OFFSCREEN_H
#define RENDER_EXPORT_OFFSCREEN_H

#include "render/gl/framebuffer.h"
#include "render/scene/renderer.h"

typedef struct Offscreen {
    Renderer *renderer;
    Canvas *canvas;
    Framebuffer target;
} Offscreen;

Offscreen *offscreen_open(Problem *problem);
void offscreen_close(Offscreen *offscreen);

#endif
