/* A framebuffer that is not on the screen. */
#ifndef VIEW_TARGET_H
#define VIEW_TARGET_H

#include "view/program.h"

/* Say what it has and leave the rest zero. Its textures stay bound to `unit`, the colours last. */
typedef struct Target {
    bool has_colour, has_depth;
    TextureUnit unit;

    int width, height; /* pixels */
    GLuint framebuffer, colour, depth;
} Target;

/* Makes it the current framebuffer and viewport. A change of size loses what it held. */
void target_use(Target *target, int width, int height);
void target_free(Target *target);

#endif
