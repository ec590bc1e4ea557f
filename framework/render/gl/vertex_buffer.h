/* Vertex buffers, the arrays of structs that vertex shaders read their inputs from.
 *
 * Usually a shader reads one struct for each vertex. With instancing, one call draws many copies
 * (instances) of the same mesh, and a second buffer has one struct for each copy, with its position,
 * colour and so on. */
#ifndef RENDER_GL_VERTEX_BUFFER_H
#define RENDER_GL_VERTEX_BUFFER_H

#include "platform/opengl.h"

#include <stddef.h>

/* Connects one field of the struct to one input of the vertex shader. */
typedef struct VertexAttribute {
    GLuint location; /* the input's `layout(location = ...)` in the shader */
    GLint floats;    /* how many floats the field has, or AS_COLOUR */
    size_t offset;   /* bytes from the start of the struct */
} VertexAttribute;

enum {
    AS_COLOUR = 0 /* the field is a Colour, whose four bytes reach the shader as floats from 0 to 1 */
};

typedef struct VertexLayout {
    const VertexAttribute *attributes;
    size_t count;
    size_t stride;     /* the size of the struct, in bytes */
    bool per_instance; /* whether there is one struct for each instance, instead of each vertex */
} VertexLayout;

/* Makes the bound vertex array read these attributes from `buffer`, starting at the struct with index
 * `first`. (A vertex array is the OpenGL object that remembers such connections.) */
void vertex_layout_apply(const VertexLayout *layout, GLuint buffer, size_t first);
/* Replaces the buffer's contents with `count` items of `size` bytes each. */
void buffer_upload(GLuint buffer, const void *items, size_t count, size_t size);

#endif
