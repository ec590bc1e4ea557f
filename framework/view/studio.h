/* An OpenGL context without a window, and all that draws on it.
 *
 * Opening one takes longer than a picture does, so keep it. A process has at most one, opened after any
 * fork() and not beside a window. */
#ifndef VIEW_STUDIO_H
#define VIEW_STUDIO_H

#include "view/renderer.h"
#include "view/target.h"

typedef struct Studio {
    Renderer *renderer;
    Canvas *canvas;
    Target target;
} Studio;

Studio *studio_open(Problem *problem);
void studio_close(Studio *studio);

#endif
