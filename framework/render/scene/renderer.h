/* Draws one moment of a scene. Whatever numbers the frame holds, there is a picture. */
#ifndef RENDER_SCENE_RENDERER_H
#define RENDER_SCENE_RENDERER_H

#include "render/scene/overlays.h"

typedef struct Renderer Renderer;

typedef enum Quality {
    QUALITY_FAST, /* for a window without a graphics card */
    QUALITY_FINE, /* softer shadows and smoother edges */
} Quality;

/* What to draw, and from where. */
typedef struct View {
    const Frame *frame;
    const Frame *ghost; /* the reference at the same moment, shown where it differs; may be NULL */
    Scenery scenery;
    Camera camera;
    Overlays overlays;
    int highlighted; /* the id of a body to pick out, or 0 */
} View;

/* Needs a current context. Its framebuffer needs neither depth nor several samples to a pixel. */
Renderer *renderer_new(Quality quality, Problem *problem);
void renderer_free(Renderer *renderer);

/* Fills `area` of the current framebuffer, covering what the canvas has drawn there so far.
 * Call it between canvas_begin() and canvas_flush(), once for each view. */
void renderer_draw(Renderer *renderer, Canvas *canvas, const View *view, Rect area);

#endif
