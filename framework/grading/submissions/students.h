/* Who handed in what: the students in a folder or a download, and where their uploads lie.
 *
 * Only names are read here. What a student's uploads hold is for contents.h, one student at a time. */
#ifndef GRADING_SUBMISSIONS_STUDENTS_H
#define GRADING_SUBMISSIONS_STUDENTS_H

#include "grading/notes.h"

typedef enum System {
    SYSTEM_NONE, /* a plain folder */
    SYSTEM_MOODLE,
    SYSTEM_CANVAS,
    SYSTEM_GRADESCOPE,
} System;

/* A folder, an archive or a single file. */
typedef struct Upload {
    char *path;
    char *name;  /* as the student called it; "" for a folder that the system or the instructor made */
    long number; /* higher for a later upload, where the system tells */
} Upload;

typedef struct Student {
    char *id; /* unique in the class */
    char *name;
    char *email; /* or NULL */
    System system;
    LIST(Upload) uploads;
    char *refusal; /* why the uploads must not be read, or NULL */
    Notes notes;
} Student;

typedef struct Students {
    LIST(Student) all; /* in the order of their uploads' names */
    Strings warnings;  /* for the instructor, such as of files that belong to nobody */
} Students;

/* `path` is a folder or an archive. An archive is unpacked below `scratch`, which must outlive the result. */
bool students_find(Students *students, const char *path, const char *scratch, Problem *problem);
void students_free(Students *students);

#endif
