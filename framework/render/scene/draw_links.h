/* Draws links: springs as coils, ropes that sag when they are slack, rods, the arms of joints and the links
 * of chains. Each is an instance of a ribbon that link.glsl bends into shape. */
#ifndef RENDER_SCENE_DRAW_LINKS_H
#define RENDER_SCENE_DRAW_LINKS_H

#include "render/scene/draw_context.h"

typedef struct LinkRenderer LinkRenderer;

LinkRenderer *link_renderer_new(Quality quality, Problem *problem);
void link_renderer_free(LinkRenderer *links);
/* Uploads the links of the view's frame and of its ghost. Call it once for each view, before the passes. */
void link_renderer_prepare(LinkRenderer *links, DrawContext *context);
void link_renderer_draw(const LinkRenderer *links, Pass pass);

#endif
