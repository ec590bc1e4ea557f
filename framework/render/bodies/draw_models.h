/* Draws the bodies that are made of triangles: hulls, meshes and the surfaces of soft bodies. For each view,
 * call begin, then add for each such body, then upload, and then draw for each pass. */
#ifndef RENDER_BODIES_DRAW_MODELS_H
#define RENDER_BODIES_DRAW_MODELS_H

#include "render/bodies/body_instance.h"

typedef struct ModelRenderer ModelRenderer;

ModelRenderer *model_renderer_new(Quality quality);
void model_renderer_free(ModelRenderer *models);

void model_renderer_begin(ModelRenderer *models);
/* The body belongs to `frame`, and its model must have triangles. */
void model_renderer_add(ModelRenderer *models, DrawContext *context, const Frame *frame,
                        const FrameBody *body, Colour colour, bool is_ghost);
void model_renderer_upload(ModelRenderer *models);
void model_renderer_draw(const ModelRenderer *models, Pass pass);
/* Most scenes need none of its shaders, so each is compiled on first use. This says why one could not be. */
const char *model_renderer_problem(const ModelRenderer *models);

#endif
