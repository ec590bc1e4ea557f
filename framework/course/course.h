/* The course: its folder, and its sheets and tasks as worksheets/sheetN/tasks.txt lists them. */
#ifndef COURSE_COURSE_H
#define COURSE_COURSE_H

#include "base/path.h"
#include "base/string_list.h"
#include "course/sheet_set.h"
#include "course/signature.h"

typedef struct Task {
    char id[16]; /* "3.1" */
    int sheet;
    char title[128];
    char file[96]; /* "sheet3/spring.c", below assignments/, solutions/ and recorded/stubs/ */
    LIST(const Signature *) hooks;
    LIST(int) scenes; /* the numbers of the scenes that show it */
    double points;
    bool included;    /* false if the instructor has left it out, so that it earns no points */
    bool finds_lines; /* false if the instructor wants no lines of an answer to be pointed out */
} Task;

/* A task that a person marks, such as the write-up of an experiment. It has no code and no checks. */
typedef struct Report {
    char id[16]; /* "3.5" */
    char title[128];
    char folder[96]; /* "sheet3/experiment", below assignments/; it holds the files to hand in */
    double points;
} Report;

typedef struct Sheet {
    int number;
    char title[128];
    bool finds_lines; /* what its tasks do, unless they say otherwise */
    LIST(Task) tasks;
    LIST(Report) reports; /* only those that are included */
    Strings left_out;     /* the ids of the tasks and reports with `included = no` */
    /* These two are as the instructor wrote them, or empty. Only grading works out what they mean. */
    char due[128];
    char late_penalty[128];
} Sheet;

typedef struct Course {
    Path root;      /* absolute */
    char name[128]; /* this and the term come from worksheets/course.txt, and may be empty */
    char term[128];
    LIST(Sheet) sheets; /* in the order in which they were set, and at least one; a copy lacks the others */
} Course;

/* The folder in which an installed Hooke keeps the course that `hooke new` copies. */
Path course_installed_path(void);
/* course_find() opens the course that holds the current folder, or else the one that holds this program.
 * Call course_free() after either of these two, whether or not it succeeded. */
bool course_find(Course *course, Problem *problem);
bool course_open(Course *course, const char *root, Problem *problem);
void course_free(Course *course);
void sheet_free(Sheet *sheet);

/* The course's name and term in one line, such as "Game Physics, Summer 2027". It may be empty. */
Path course_title(const Course *course);

SheetSet course_sheets(const Course *course);
/* If there is no such sheet or task, these return NULL with a message. `name` is "3" or "sheet3". */
const Sheet *course_sheet(const Course *course, int number, Problem *problem);
const Sheet *course_sheet_named(const Course *course, const char *name, Problem *problem);
const Task *course_task(const Course *course, const char *id, Problem *problem);
/* NULL if that is not the id of a report. */
const Report *course_report(const Course *course, const char *id);
/* NULL for a hook of a sheet that this copy lacks. */
const Task *course_task_of_hook(const Course *course, const Signature *hook);
bool task_has_hook(const Task *task, const Signature *hook);
bool task_has_scene(const Task *task, int number);
/* The course's own answer, which a student's copy may lack. */
Path solution_path(const Course *course, const Task *task);
/* The path of the task's worksheet, as the user would type it in the current folder. */
Path worksheet_for_user(const Course *course, const Task *task);

#endif
