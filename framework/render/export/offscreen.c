/* Sets up drawing without a window, and takes it down again. */
#include "render/export/offscreen.h"

#include "platform/headless.h"

Offscreen *offscreen_open(Problem *problem)
{
    if (!headless_open(problem))
        return NULL;
    Offscreen *offscreen = NEW(Offscreen);
    offscreen->target = (Framebuffer){.has_colour = true, .unit = UNIT_LAYER};
    offscreen->canvas = canvas_new(problem);
    offscreen->renderer = offscreen->canvas != NULL ? renderer_new(QUALITY_FINE, problem) : NULL;
    if (offscreen->renderer == NULL) {
        offscreen_close(offscreen);
        return NULL;
    }
    return offscreen;
}

void offscreen_close(Offscreen *offscreen)
{
    if (offscreen == NULL)
        return;
    renderer_free(offscreen->renderer);
    canvas_free(offscreen->canvas);
    framebuffer_free(&offscreen->target);
    free(offscreen);
    headless_close();
}
