/* Taking the tasks that the instructor has left out from the text of a worksheet. */
#ifndef GRADING_HANDOUT_LEFT_OUT_TASKS_H
#define GRADING_HANDOUT_LEFT_OUT_TASKS_H

#include "base/text.h"
#include "course/course.h"

/* For task 3.2, this removes the section "Task 3.2", the rows of tables that start with "3.2", and the
 * passages from <!-- task 3.2 --> to <!-- end task -->. A part of that section such as "Scene 4" stays, if
 * the scene shows another task too. */
void remove_left_out_tasks(Text *page, const Sheet *sheet);

#endif
