/* The pictures in the reports. A process must not fork once it has used OpenGL, so only draw in a job's
 * own process. */
#ifndef GRADING_PICTURES_H
#define GRADING_PICTURES_H

#include "grading/scenes/pictured_scene.h"

/* The size in pixels. Two pictures fit side by side on a feedback page, and are small enough to be
 * embedded in it. */
enum {
    PICTURE_WIDTH = 512,
    PICTURE_HEIGHT = 288
};

/* A frame, and the reference's at the same time, which is drawn as a ghost. */
typedef struct Moment {
    const Frame *frame;
    const Frame *ghost;
} Moment;

bool pictures_are_built_in(void);
/* Writes a PNG. If `moment` is NULL, it shows just the reference, at the scene's time for a picture. */
bool picture_write(const PicturedScene *scene, const Moment *moment, const char *path, Problem *problem);

#endif
