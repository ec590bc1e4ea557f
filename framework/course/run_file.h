/* The files recorded/scenes/NN.run: a scene's description, then its reference's samples. */
#ifndef COURSE_RUN_FILE_H
#define COURSE_RUN_FILE_H

#include "course/reference.h"

#endif
