/* OpenGL 3.3 core, through glad. Include this before GLFW's header. */
#ifndef PLATFORM_OPENGL_H
#define PLATFORM_OPENGL_H

#include "base/problem.h"

#include <glad/gl.h>

typedef void (*GlFunction)(void);
/* Such as glfwGetProcAddress. */
typedef GlFunction (*GlFinder)(const char *name);

/* Call once, with a context current, before anything is drawn. */
bool gl_load(GlFinder finder, Problem *problem);
/* Whether the processor does the drawing, for want of a graphics card. */
bool gl_is_software(void);

#endif
