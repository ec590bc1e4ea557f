/* Which of a student's files are graded, and where each stands in a folder like assignments/. */
#ifndef GRADING_SUBMISSIONS_CHOICE_H
#define GRADING_SUBMISSIONS_CHOICE_H

#include "course/course.h"
#include "grading/submissions/contents.h"

typedef struct ChosenFile {
    const Task *task;
    const SubmittedFile *file;
    char *place; /* "sheet3/spring.c" for the task's own; its helpers follow it in the list */
} ChosenFile;

typedef LIST(ChosenFile) ChosenFiles;

/* Adds the task's file, if there is one, and the student's files that it includes.
 * Where several could be the task's, each of these decides before the next:
 *
 *   1. it is neither empty nor the untouched stub
 *   2. neither its name nor a folder's marks it as an old version
 *   3. its name is the task's or that of a copy, and does not merely contain it
 *   4. it was uploaded later (Canvas tells)
 *   5. it lies in assignments/
 *   6. its name is exact; or else its copy's number is higher
 *   7. it lies less deep; or else its path has the higher number, or comes first in the alphabet */
void choose_task_files(const SubmittedFiles *files, const Course *course, const Task *task,
                       ChosenFiles *chosen, Notes *notes);
void chosen_files_free(ChosenFiles *chosen);

#endif
