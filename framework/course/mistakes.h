/* The known wrong answers to a task: solutions/mistakes/NAME.txt, named after the task's file.
 *
 * Each is the solution with some text replaced. docs/extending.md describes the entries. */
#ifndef COURSE_MISTAKES_H
#define COURSE_MISTAKES_H

#include "course/course.h"

typedef struct Mistake {
    char *id; /* the same for each way of making one mistake */
    bool is_first_way;
    char *explanation;
    char *nudge;
    char *whatever;         /* the path of a field that may be wrong in any way, or "" */
    int scene;              /* the one that shows it, or 0 where none can */
    bool has_free_constant; /* ANY stands in its replacement */
    Text source;
} Mistake;

typedef LIST(Mistake) Mistakes;

Path mistakes_path(const Course *course, const Task *task);
/* A task without such a file has none. Call mistakes_free() afterwards, whether or not this succeeded. */
bool mistakes_read(Mistakes *mistakes, const Course *course, const Task *task, Problem *problem);
void mistakes_free(Mistakes *mistakes);

#endif
