/* Whose code runs: for each task, the student's file, the solution, or a file that replaces both. */
#ifndef HOST_SOURCES_H
#define HOST_SOURCES_H

#include "course/course.h"

typedef struct Replacement {
    const Task *task;
    char *file;
} Replacement;

typedef struct Sources {
    const Course *course;
    Path assignments;  /* the folder of the student's files */
    Path solutions;    /* the folder of the solutions, which may lack any file; empty if there is none */
    bool use_solution; /* every hook comes from the solutions */
    bool all_mine;     /* earlier sheets come from the student's files too */
    LIST(Replacement) replacements;
} Sources;

/* The course's own assignments/ and solutions/. */
Sources sources_of(const Course *course);
void sources_free(Sources *sources);

/* Makes `file` run in place of the task's file, whatever the other fields say. NULL undoes that. */
void sources_replace(Sources *sources, const Task *task, const char *file);

/* The file that supplies the hooks of `task` while sheet `sheet` is checked or shown. It may not exist.
 * Other sheets, and tasks that the instructor left out, come from the solutions if those have them. */
Path sources_file(const Sources *sources, const Task *task, int sheet);
/* Whether that file is the student's (or a replacement), rather than the course's own. */
bool sources_file_is_students(const Sources *sources, const Task *task, int sheet);

/* A number that changes whenever a source file or a scene is saved, added or removed. Working it out reads
 * no file, so it is cheap enough to ask for several times a second. */
uint64_t sources_stamp(const Sources *sources);

#endif
