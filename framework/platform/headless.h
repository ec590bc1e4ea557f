/* An OpenGL context without a window. A process has at most one. */
#ifndef PLATFORM_HEADLESS_H
#define PLATFORM_HEADLESS_H

#include "base/problem.h"

/* Makes the context current and loads OpenGL. It has no framebuffer of its own. A context does not
 * survive fork(), so open it in the process that draws. */
bool headless_open(Problem *problem);
void headless_close(void);

#endif
