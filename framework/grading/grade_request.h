/* What the instructor asked `hooke grade` to do. */
#ifndef GRADING_GRADE_REQUEST_H
#define GRADING_GRADE_REQUEST_H

#include "grading/term/deadline.h"

enum {
    NO_SEED = -1
};

/* The strings of options that were not given are NULL. */
typedef struct GradeRequest {
    const Course *course;
    const Sheet *sheet;
    Deadline deadline;
    const char *submissions; /* a folder or an archive */
    const char *out;         /* the output folder */
    const char *solutions;   /* a folder, or a git branch, tag or commit */
    const char *roster;
    const char *roster_column;
    const char *adjustments;
    const char *teams;
    Strings compare_with; /* folders of earlier years */
    int seed;             /* or NO_SEED */
    int jobs;             /* how many students to grade at once */
    bool roster_is_current;
    bool pictures;
    bool unconfined;
} GradeRequest;

#endif
