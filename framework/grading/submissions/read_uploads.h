/* Reading all the C source in one student's uploads, wherever it is in their folders and archives. */
#ifndef GRADING_SUBMISSIONS_READ_UPLOADS_H
#define GRADING_SUBMISSIONS_READ_UPLOADS_H

#include "course/course.h"
#include "grading/download/students.h"
#include "host/submission/submitted_files.h"

/* Reads the uploads without changing them. `scratch` is a folder for temporary files. A damaged archive is
 * skipped with a note. One that is sound but cannot be read is a failure, because it may hold right answers.
 */
IntakeResult read_uploads(const Student *student, const char *scratch, SubmittedFiles *files, Notes *notes,
                          Problem *problem);
/* The same, but leaves alone the archives that belong to one of the sheet's reports. */
IntakeResult read_uploads_for_sheet(const Sheet *sheet, const Student *student, const char *scratch,
                                    SubmittedFiles *files, Notes *notes, Problem *problem);

#endif
