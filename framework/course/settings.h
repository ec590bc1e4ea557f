/* Reading the settings of the course as a whole, worksheets/course.txt. */
#ifndef COURSE_SETTINGS_H
#define COURSE_SETTINGS_H

#include "course/course.h"

bool course_settings_read(Course *course, const char *path, Problem *problem);

#endif
