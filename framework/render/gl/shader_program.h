/* Builds shader programs from the files in shaders/.
 *
 * A shader program is code that the graphics driver runs. It has two parts: the vertex shader places each
 * corner of a triangle on the screen, and the fragment shader colours each pixel that the triangle covers. */
#ifndef RENDER_GL_SHADER_PROGRAM_H
#define RENDER_GL_SHADER_PROGRAM_H

#include "platform/opengl.h"

/* Compiles shaders/NAME.glsl twice, once with VERTEX_SHADER and once with FRAGMENT_SHADER defined, and links
 * the two. Each time, `defines` and common.glsl are put in front of the file. Returns 0 on failure. */
GLuint shader_program_new(const char *name, const char *defines, Problem *problem);

#endif
