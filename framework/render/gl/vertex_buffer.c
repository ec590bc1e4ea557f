/* Fills vertex buffers, and describes their layout to OpenGL. */
#include "render/gl/vertex_buffer.h"

void vertex_layout_apply(const VertexLayout *layout, GLuint buffer, size_t first)
{
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    for (size_t i = 0; i < layout->count; i++) {
        const VertexAttribute *attribute = &layout->attributes[i];
        const bool is_colour = attribute->floats == AS_COLOUR;
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes this offset as a pointer */
        const void *offset = (const void *)(first * layout->stride + attribute->offset);
        glEnableVertexAttribArray(attribute->location);
        glVertexAttribPointer(attribute->location, is_colour ? 4 : attribute->floats,
                              is_colour ? GL_UNSIGNED_BYTE : GL_FLOAT, is_colour, (GLsizei)layout->stride,
                              offset);
        glVertexAttribDivisor(attribute->location, layout->per_instance);
    }
}

void buffer_upload(GLuint buffer, const void *items, size_t count, size_t size)
{
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * size), items, GL_STREAM_DRAW);
}
