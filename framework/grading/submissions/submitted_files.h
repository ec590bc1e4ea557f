/* Reading all the C source in one student's uploads, wherever it is in their folders and archives. */
#ifndef GRADING_SUBMISSIONS_SUBMITTED_FILES_H
#define GRADING_SUBMISSIONS_SUBMITTED_FILES_H

#include "grading/download/students.h"

typedef struct SubmittedFile {
    char *path;  /* as the student knows it, with archives as folders: "lab.zip/src/rope.c" */
    Text code;   /* in UTF-8, with Unix line endings */
    long upload; /* the number of the upload that it came in */
} SubmittedFile;

typedef LIST(SubmittedFile) SubmittedFiles;

/* Reads the uploads without changing them. `scratch` is a folder for temporary files. A damaged archive is
 * skipped with a note. If the whole submission is refused, this gives no files at all, adds a note and
 * returns false. */
bool submitted_files_read(const Student *student, const char *scratch, SubmittedFiles *files, Notes *notes);
void submitted_files_free(SubmittedFiles *files);

#endif
