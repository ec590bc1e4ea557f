/* Draws the bodies, of every shape. All bodies that use the same mesh are drawn in one call, by instancing.
 */
#ifndef RENDER_BODIES_DRAW_BODIES_H
#define RENDER_BODIES_DRAW_BODIES_H

#include "render/scene/draw_context.h"

typedef struct BodyRenderer BodyRenderer;

BodyRenderer *body_renderer_new(Quality quality, Problem *problem);
void body_renderer_free(BodyRenderer *bodies);
/* Uploads the bodies of the view's frame and of its ghost. Call it once for each view, before the passes. */
void body_renderer_prepare(BodyRenderer *bodies, DrawContext *context);
void body_renderer_draw(const BodyRenderer *bodies, Pass pass);
/* Why some bodies cannot be drawn with this graphics driver, or "" if all can. */
const char *body_renderer_problem(const BodyRenderer *bodies);

#endif
