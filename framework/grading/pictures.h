/* The pictures of the reports. A process that has drawn must not fork, so draw only inside a job. */
#ifndef GRADING_PICTURES_H
#define GRADING_PICTURES_H

#include "grading/exam.h"

/* In pixels: two fit side by side on a feedback page, which carries them all inside it. */
enum {
    PICTURE_WIDTH = 512,
    PICTURE_HEIGHT = 288
};

bool pictures_are_built_in(void);
/* Writes a PNG of `frame` over the scene's reference as a ghost; of the reference if `frame` is NULL. */
bool picture_write(const ExamScene *scene, const Frame *frame, const char *path, Problem *problem);

#endif
