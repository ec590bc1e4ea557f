/* Uniforms are shader inputs that stay the same for every vertex and pixel of a draw call. The scene's
 * shaders share one block of them, which describes the camera, the sun and the planes. */
#ifndef RENDER_SCENE_UNIFORMS_H
#define RENDER_SCENE_UNIFORMS_H

#include "render/scene/draw_context.h"

/* Fills `buffer` for this view, and makes it the block `SceneUniforms` of common.glsl. The shadow map has
 * `shadow_map_size` pixels along each side, and the layer has `layer_scale` pixels for each point. */
void uniforms_upload(GLuint buffer, const DrawContext *context, int shadow_map_size, float layer_scale);

#endif
