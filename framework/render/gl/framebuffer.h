/* A framebuffer that is not on the screen. */
#ifndef RENDER_GL_FRAMEBUFFER_H
#define RENDER_GL_FRAMEBUFFER_H

#include "render/gl/shader_program.h"

/* Say what it has and leave the rest zero. Its textures stay bound to `unit`, the colours last. */
typedef struct Framebuffer {
    bool has_colour, has_depth;
    TextureUnit unit;

    int width, height; /* pixels */
    GLuint framebuffer, colour, depth;
} Framebuffer;

/* Makes it the current framebuffer and viewport. A change of size loses what it held. */
void framebuffer_use(Framebuffer *target, int width, int height);
void framebuffer_free(Framebuffer *target);

#endif
