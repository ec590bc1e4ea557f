/* The pictures in the reports. A process must not fork once it has used OpenGL, so only draw in a job's
 * own process. */
#ifndef GRADING_PICTURES_H
#define GRADING_PICTURES_H

#include "grading/grading_setup.h"

/* The size in pixels. Two pictures fit side by side on a feedback page, and are small enough to be
 * embedded in it. */
enum {
    PICTURE_WIDTH = 512,
    PICTURE_HEIGHT = 288
};

bool pictures_are_built_in(void);
/* Writes a PNG of `frame`, with the scene's reference as a ghost. If `frame` is NULL, it shows just the
 * reference. */
bool picture_write(const PicturedScene *scene, const Frame *frame, const char *path, Problem *problem);

#endif
