/* Shader programs, made from the files in shaders/, and the vertices that feed them. */
#ifndef RENDER_GL_SHADER_PROGRAM_H
#define RENDER_GL_SHADER_PROGRAM_H

#include "platform/opengl.h"

#include <stddef.h>

/* Every texture has a unit of its own, which all programs know by the sampler's name. */
typedef enum TextureUnit {
    UNIT_GLYPHS,
    UNIT_SHADOW_MAP,
    UNIT_LAYER,
} TextureUnit;

/* Compiles shaders/NAME.glsl twice, as the VERTEX_SHADER and as the FRAGMENT_SHADER, each time after
 * `defines` and common.glsl. Returns 0 on failure. */
GLuint program_new(const char *name, const char *defines, Problem *problem);

/* One input of a vertex shader: floats, or the four bytes of a Colour. */
typedef struct Attribute {
    GLuint location;
    GLint floats; /* 0 for a Colour */
    size_t offset;
} Attribute;

typedef struct Layout {
    const Attribute *attributes;
    size_t count;
    size_t stride;
    bool per_instance;
} Layout;

/* Feeds the current vertex array from `buffer`, starting at its item number `first`. */
void layout_apply(const Layout *layout, GLuint buffer, size_t first);
/* Replaces what the buffer holds. */
void buffer_fill(GLuint buffer, const void *items, size_t count, size_t size);
/* A texture that is filtered and does not repeat, left bound to its unit. */
GLuint texture_new(TextureUnit unit);
void texture_bind(GLuint texture, TextureUnit unit);

#endif
