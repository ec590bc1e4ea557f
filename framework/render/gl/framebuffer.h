/* Off-screen framebuffers.
 *
 * A framebuffer is what OpenGL draws into. The window has one of its own; these draw into textures
 * instead, which a shader can read later or which can be saved to a file. */
#ifndef RENDER_GL_FRAMEBUFFER_H
#define RENDER_GL_FRAMEBUFFER_H

#include "render/gl/texture.h"

/* Set the first three fields, and leave the rest zero. The textures are created on first use. */
typedef struct Framebuffer {
    bool has_colour, has_depth;
    TextureUnit unit; /* where shaders find its colour texture, or its depth texture if it has no colour */

    int width, height; /* pixels */
    GLuint framebuffer, colour, depth;
} Framebuffer;

/* Directs all drawing to the whole of this framebuffer. If the size has changed, its contents are lost. */
void framebuffer_use(Framebuffer *target, int width, int height);
void framebuffer_free(Framebuffer *target);

#endif
