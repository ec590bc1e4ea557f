/* Reading a sheet's list of tasks, worksheets/sheetN/tasks.txt. */
#ifndef COURSE_TASK_LIST_H
#define COURSE_TASK_LIST_H

#include "course/course.h"

/* Fills in a sheet that has only its number so far. */
bool task_list_read(Sheet *sheet, const char *path, Problem *problem);

#endif
