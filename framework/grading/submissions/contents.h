/* All the C source in one student's uploads, wherever it lies in their folders and archives. */
#ifndef GRADING_SUBMISSIONS_CONTENTS_H
#define GRADING_SUBMISSIONS_CONTENTS_H

#include "grading/submissions/students.h"

typedef struct SubmittedFile {
    char *path;  /* as the student would know it; an archive counts as a folder: "lab.zip/src/rope.c" */
    Text code;   /* UTF-8, with line feeds alone */
    long upload; /* the number of the upload that it came in */
} SubmittedFile;

typedef LIST(SubmittedFile) SubmittedFiles;

/* Reads the uploads and changes nothing in them; `scratch` is a folder for files on their way.
 * A damaged archive gives no files and a note. A refused submission gives no files at all, a note,
 * and false. */
bool contents_read(const Student *student, const char *scratch, SubmittedFiles *files, Notes *notes);
void contents_free(SubmittedFiles *files);

#endif
