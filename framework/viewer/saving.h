/* Saving a picture of the window, or a replay of the run. */
#ifndef VIEWER_SAVING_H
#define VIEWER_SAVING_H

#include "base/path.h"
#include "base/text.h"
#include "platform/window.h"

/* Writes the current framebuffer to a PNG file, and sets `file` to its name. For scene 7, that is the first
 * of hooke-07-1.png, hooke-07-2.png and so on that does not exist yet. */
bool screenshot_save(int scene, WindowSize size, Path *file, Problem *problem);
/* The same for a file such as hooke-07-1.replay. */
bool replay_save(int scene, const Text *contents, Path *file, Problem *problem);

#endif
