/* A stub is the file that a student starts from: the solution with its answers cut out.
 *
 * In a solution, the comment BEGIN ANSWER starts a region that the stub leaves out, and the comment END
 * ANSWER ends it. The region may instead end with a comment that runs from a line STUB to a line END ANSWER;
 * the code between those two lines appears only in the stub. Everything outside the regions is handed out. */
#ifndef COURSE_STUB_H
#define COURSE_STUB_H

#include "course/course.h"

/* Adds the stub of the solution at `path` to `stub`. A misspelt marker, or no marker at all, is an error. */
bool stub_from_solution(const char *path, Text *stub, Problem *problem);
/* Where `make` records the task's stub. */
Path stub_path(const Course *course, const Task *task);

#endif
