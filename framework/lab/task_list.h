/* One sheet's tasks.txt. */
#ifndef LAB_TASK_LIST_H
#define LAB_TASK_LIST_H

#include "lab/course.h"

/* Fills in a sheet that has only its number so far. */
bool task_list_read(Sheet *sheet, const char *path, Problem *problem);

#endif
