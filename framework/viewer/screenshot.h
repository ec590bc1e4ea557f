/* Saving a picture of the window. */
#ifndef VIEWER_SCREENSHOT_H
#define VIEWER_SCREENSHOT_H

#include "base/path.h"
#include "platform/window.h"

/* Writes the current framebuffer to a PNG file, and sets `file` to its name. For scene 7, that is the first
 * of hooke-07-1.png, hooke-07-2.png and so on that does not exist yet. */
bool screenshot_save(int scene, WindowSize size, Path *file, Problem *problem);

#endif
