/* Headless OpenGL: drawing with no window and no display, as on a server.
 *
 * Every OpenGL call acts on the current context, which holds all of OpenGL's state. A process can have at
 * most one headless context. */
#ifndef PLATFORM_HEADLESS_H
#define PLATFORM_HEADLESS_H

#include "base/problem.h"

/* Creates the context, makes it current and loads OpenGL's functions. The context has nothing to draw into
 * until you give it a framebuffer. It does not survive fork(), so open it in the process that draws. */
bool headless_open(Problem *problem);
void headless_close(void);

#endif
