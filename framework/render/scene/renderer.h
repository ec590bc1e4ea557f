/* The renderer draws one frame of a scene in 3D. It produces a picture whatever numbers the frame holds,
 * even NaNs, since wrong answers are what students most need to see. Start reading at renderer.c. */
#ifndef RENDER_SCENE_RENDERER_H
#define RENDER_SCENE_RENDERER_H

#include "render/scene/overlays.h"

typedef struct Renderer Renderer;

typedef enum Quality {
    QUALITY_FAST, /* for the window on a computer without a graphics card */
    QUALITY_FINE, /* softer shadows and smoother edges */
} Quality;

/* What to draw, and from where. */
typedef struct View {
    const Frame *frame;
    /* The reference's frame at the same time, or NULL. It is drawn as a translucent "ghost" wherever it
     * differs from `frame`. */
    const Frame *ghost;
    SceneScale scene_scale;
    Camera camera;
    Overlays overlays;
    const char *blamed; /* the name of a body that a message speaks of, which gets a label; may be NULL */
    int highlighted;    /* the id of a body to highlight, or 0 */
} View;

/* Needs a current OpenGL context. The framebuffer that it draws into needs no depth buffer and no
 * multisampling, because the renderer does that work in framebuffers of its own. */
Renderer *renderer_new(Quality quality, Problem *problem);
void renderer_free(Renderer *renderer);

/* Draws the view into `area` of the current framebuffer, over anything that the canvas has drawn there. Call
 * it once for each view, between canvas_begin() and canvas_flush(). */
void renderer_draw(Renderer *renderer, Canvas *canvas, const View *view, Rect area);

#endif
