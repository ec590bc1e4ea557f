/* The course: where it stands, and its sheets and tasks as worksheets/sheetN/tasks.txt lists them. */
#ifndef COURSE_COURSE_H
#define COURSE_COURSE_H

#include "base/path.h"
#include "course/signature.h"

typedef struct Task {
    char id[16]; /* "3.1" */
    int sheet;
    char title[128];
    char file[96]; /* "sheet3/spring.c", below assignments/, solutions/ and recorded/stubs/ */
    LIST(const Signature *) hooks;
    LIST(int) scenes; /* the numbers of those that show it */
    double points;
    bool included; /* false where the instructor has left it out: it is not asked for and earns nothing */
} Task;

typedef struct Sheet {
    int number;
    char title[128];
    LIST(Task) tasks;
} Sheet;

typedef struct Course {
    Path root;          /* absolute */
    LIST(Sheet) sheets; /* in order, and at least one; a student's copy lacks the later ones */
} Course;

/* Where an installed program has its course, if this one is installed. */
Path course_installed_path(void);
/* The course around the current folder, or else the one that this program belongs to.
 * Call course_free() after either, whether or not it succeeded. */
bool course_find(Course *course, Problem *problem);
bool course_open(Course *course, const char *root, Problem *problem);
void course_free(Course *course);

/* These return NULL, with a message for the user, where there is none. `name` is "3" or "sheet3". */
const Sheet *course_sheet(const Course *course, int number, Problem *problem);
const Sheet *course_sheet_named(const Course *course, const char *name, Problem *problem);
const Task *course_task(const Course *course, const char *id, Problem *problem);
/* NULL for a hook of a sheet that this copy lacks. */
const Task *course_task_of_hook(const Course *course, const Signature *hook);
bool task_has_hook(const Task *task, const Signature *hook);
bool task_has_scene(const Task *task, int number);
/* The course's own answer, which a student's copy may lack. */
Path solution_path(const Course *course, const Task *task);
/* The text that explains the task, as the user would type its path here. */
Path worksheet_for_user(const Course *course, const Task *task);

#endif
