/* OpenGL's ceremony, kept in one place. */
#include "render/gl/shader_program.h"

#include "base/text.h"

static const struct {
    const char *name, *text;
} shaders[] = {
#include "shaders.inc"
};

static const char *shader_text(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(shaders); i++)
        if (string_is(shaders[i].name, name))
            return shaders[i].text;
    give_up("this build lacks the shader %s.glsl. Run `make clean`, then `make`.", name);
}

static bool attach(GLuint program, GLenum stage, const char *name, const char *defines, Problem *problem)
{
    const char *const parts[] = {
        "#version 330 core\n",
        stage == GL_VERTEX_SHADER ? "#define VERTEX_SHADER\n#define VARYING out\n"
                                  : "#define FRAGMENT_SHADER\n#define VARYING in\n",
        defines,
        shader_text("common"),
        "#line 1\n",
        shader_text(name),
    };
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, COUNT_OF(parts), parts, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    char log[1024] = "";
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, sizeof log, NULL, log);
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled || FAIL(problem, "the graphics driver cannot compile %s.glsl:\n%s", name, log);
}

static bool link_program(GLuint program, const char *name, Problem *problem)
{
    glLinkProgram(program);
    GLint linked = 0;
    char log[1024] = "";
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, sizeof log, NULL, log);
    return linked || FAIL(problem, "the graphics driver cannot link %s.glsl:\n%s", name, log);
}

GLuint program_new(const char *name, const char *defines, Problem *problem)
{
    const GLuint program = glCreateProgram();
    if (!attach(program, GL_VERTEX_SHADER, name, defines, problem) ||
        !attach(program, GL_FRAGMENT_SHADER, name, defines, problem) ||
        !link_program(program, name, problem)) {
        glDeleteProgram(program);
        return 0;
    }
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "glyphs"), UNIT_GLYPHS);
    glUniform1i(glGetUniformLocation(program, "shadow_map"), UNIT_SHADOW_MAP);
    glUniform1i(glGetUniformLocation(program, "layer"), UNIT_LAYER);
    return program;
}

void layout_apply(const Layout *layout, GLuint buffer, size_t first)
{
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    for (size_t i = 0; i < layout->count; i++) {
        const Attribute *attribute = &layout->attributes[i];
        const bool is_colour = attribute->floats == 0;
        /* NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset in the guise of a pointer */
        const void *offset = (const void *)(first * layout->stride + attribute->offset);
        glEnableVertexAttribArray(attribute->location);
        glVertexAttribPointer(attribute->location, is_colour ? 4 : attribute->floats,
                              is_colour ? GL_UNSIGNED_BYTE : GL_FLOAT, is_colour, (GLsizei)layout->stride,
                              offset);
        glVertexAttribDivisor(attribute->location, layout->per_instance);
    }
}

void buffer_fill(GLuint buffer, const void *items, size_t count, size_t size)
{
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * size), items, GL_STREAM_DRAW);
}

GLuint texture_new(TextureUnit unit)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    texture_bind(texture, unit);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

void texture_bind(GLuint texture, TextureUnit unit)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, texture);
}
