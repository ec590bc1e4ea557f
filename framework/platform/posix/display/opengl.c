/* Loads OpenGL's functions with glad, and recognises software drivers by their names. */
#include "platform/opengl.h"

#include <string.h>

bool gl_load(GlFinder finder, Problem *problem)
{
    gladLoadGL(finder);
    if (!GLAD_GL_VERSION_3_3)
        return FAIL(problem, "the graphics driver does not offer OpenGL 3.3. With Mesa installed, "
                             "LIBGL_ALWAYS_SOFTWARE=1 draws without the graphics card.");
    return true;
}

bool gl_is_software(void)
{
    const char *driver = (const char *)glGetString(GL_RENDERER);
    return driver != NULL &&
           (strstr(driver, "llvmpipe") || strstr(driver, "softpipe") || strstr(driver, "Software"));
}
