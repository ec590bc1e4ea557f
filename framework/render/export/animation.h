/* Animated GIF files. */
#ifndef RENDER_EXPORT_ANIMATION_H
#define RENDER_EXPORT_ANIMATION_H

#include "render/export/image.h"

typedef struct Animation Animation;

Animation *animation_new(int width, int height);
/* Takes over the image, which has the animation's size and is shown from `time` (s) on. */
void animation_add(Animation *animation, Image image, double time);
/* Writes the file, which loops after a pause on its last image, and frees the animation. */
bool animation_finish(Animation *animation, const char *path, Problem *problem);

#endif
