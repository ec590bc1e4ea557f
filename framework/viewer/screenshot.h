/* Saving what the window shows. */
#ifndef VIEWER_SCREENSHOT_H
#define VIEWER_SCREENSHOT_H

#include "base/path.h"
#include "platform/window.h"

/* Writes the current framebuffer to the first of hooke-07-1.png, hooke-07-2.png and so on that
 * does not exist yet, and sets `file` to it. */
bool screenshot_save(int scene, WindowSize size, Path *file, Problem *problem);

#endif
