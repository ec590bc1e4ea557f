/* A task's hints, from worksheets/sheetN/hints.txt. Each one goes a step further than the one before. */
#ifndef COURSE_HINTS_H
#define COURSE_HINTS_H

#include "course/course.h"

/* Adds the hints in order. Fails if the task has none. */
bool hints_read(Strings *hints, const Course *course, const Task *task, Problem *problem);

#endif
