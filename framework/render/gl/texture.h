/* Textures, the images that shaders can read. */
#ifndef RENDER_GL_TEXTURE_H
#define RENDER_GL_TEXTURE_H

#include "platform/opengl.h"

/* A shader reads a texture through a numbered slot called a texture unit. Each texture that our shaders read
 * has a unit of its own, which is the same in every shader program. */
typedef enum TextureUnit {
    UNIT_GLYPH_ATLAS,
    UNIT_SHADOW_MAP,
    UNIT_LAYER, /* the bodies and links, before they are laid over the background */
} TextureUnit;

/* Creates an empty texture and leaves it bound to `unit`. It interpolates linearly and does not repeat. */
GLuint texture_new(TextureUnit unit);
void texture_bind(GLuint texture, TextureUnit unit);

#endif
