/* A task's hints, from worksheets/sheetN/hints.txt: each goes a step further than the one before. */
#ifndef LAB_CHECK_HINTS_H
#define LAB_CHECK_HINTS_H

#include "lab/course.h"

/* Adds them in order. Fails where the task has none. */
bool hints_read(Strings *hints, const Course *course, const Task *task, Problem *problem);

#endif
