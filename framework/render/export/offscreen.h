/* Everything that is needed to draw without a window: a headless (windowless) OpenGL context, a renderer, a
 * canvas and a framebuffer.
 *
 * Opening an Offscreen takes longer than drawing a picture, so keep it for all your pictures. A process can
 * have only one, and cannot have a window at the same time. If the process forks, open it afterwards. */
#ifndef RENDER_EXPORT_OFFSCREEN_H
#define RENDER_EXPORT_OFFSCREEN_H

#include "render/export/image.h"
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
