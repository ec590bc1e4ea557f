/* Grading a whole class: what `hooke grade` does. */
#ifndef GRADING_CLASS_RUN_H
#define GRADING_CLASS_RUN_H

#include "course/course.h"

enum {
    NO_SEED = -1
};

/* What was not given is NULL. */
typedef struct GradeRequest {
    const Course *course;
    const Sheet *sheet;
    const char *submissions;
    const char *out;
    const char *solutions; /* a folder, or a git branch, tag or commit */
    const char *roster;
    const char *roster_column;
    int seed; /* or NO_SEED */
    int jobs;
    bool pictures;
    bool unconfined;
} GradeRequest;

/* Tells its progress on standard error and its result on standard output. Whatever is wrong with one
 * submission is that student's result; false means that some of the class has no marks. */
bool grade_class(const GradeRequest *request, Problem *problem);

#endif
