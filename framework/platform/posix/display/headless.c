/* Creates an OpenGL context with EGL, which needs no display at all. On systems without EGL, such as
 * macOS, it uses a hidden GLFW window instead. */
#include "platform/headless.h"

#include "platform/opengl.h"

#include <stddef.h>

#ifndef HOOKE_NO_EGL

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

static EGLDisplay display = EGL_NO_DISPLAY;
static EGLContext context = EGL_NO_CONTEXT;

bool headless_open(Problem *problem)
{
    static const EGLint attributes[] = {EGL_CONTEXT_MAJOR_VERSION,
                                        3,
                                        EGL_CONTEXT_MINOR_VERSION,
                                        3,
                                        EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                        EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                        EGL_NONE};
    display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
    if (display != EGL_NO_DISPLAY && eglInitialize(display, NULL, NULL) && eglBindAPI(EGL_OPENGL_API))
        context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, attributes);
    if (context == EGL_NO_CONTEXT || !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        headless_close();
        return FAIL(problem,
                    "there is no OpenGL 3.3 driver to draw the picture with. Install Mesa's, which needs "
                    "no graphics card (libegl-mesa0 and libgl1-mesa-dri on Debian and Ubuntu).");
    }
    return gl_load(eglGetProcAddress, problem);
}

void headless_close(void)
{
    if (context != EGL_NO_CONTEXT) {
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display, context);
    }
    context = EGL_NO_CONTEXT;
}

#else

#include <GLFW/glfw3.h>

bool headless_open(Problem *problem)
{
    GLFWwindow *window = NULL;
    if (glfwInit()) {
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
        window = glfwCreateWindow(1, 1, "Hooke", NULL, NULL);
    }
    if (window == NULL) {
        headless_close();
        return FAIL(problem,
                    "this build has no EGL, so it needs a display with OpenGL 3.3 even for a picture. "
                    "Run it on a desktop, or install EGL (libegl-dev), then `make clean` and `make`.");
    }
    glfwMakeContextCurrent(window);
    return gl_load(glfwGetProcAddress, problem);
}

void headless_close(void)
{
    glfwTerminate();
}

#endif
