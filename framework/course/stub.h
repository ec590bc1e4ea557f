/* Pristine stubs: a solution without its answers.
 *
 * In a solution, a line with the comment BEGIN ANSWER opens what the stub lacks. The comment END ANSWER
 * closes it; or a comment that starts with the line STUB does, and holds what only the stub has, up to
 * a line END ANSWER. Everything outside is handed out. */
#ifndef COURSE_STUB_H
#define COURSE_STUB_H

#include "course/course.h"

/* Adds the stub of the solution at `path`. A bad marker, or none at all, is an error. */
bool stub_from_solution(const char *path, Text *stub, Problem *problem);
/* Where `make` records the task's stub. */
Path stub_path(const Course *course, const Task *task);

#endif
