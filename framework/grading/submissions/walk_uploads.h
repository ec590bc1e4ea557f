/* Visiting every file in one student's uploads, wherever it is in their folders and archives. */
#ifndef GRADING_SUBMISSIONS_WALK_UPLOADS_H
#define GRADING_SUBMISSIONS_WALK_UPLOADS_H

#include "course/course.h"
#include "grading/download/students.h"
#include "host/submission/submitted_files.h"

/* `shown` is the path that the student knows a file by, with archives as folders. */
typedef struct UploadVisitor {
    /* It may be asked more than once about a file. */
    bool (*wants)(void *context, const char *shown);
    /* `path` is where a wanted file is on disk until this returns. Returning false ends the walk. */
    bool (*visit)(void *context, const char *path, const char *shown);
    void *context;
    const Sheet *sheet; /* archives in the folders of its reports count as plain files; may be NULL */
} UploadVisitor;

/* Counts what it meets against the intake's limits. If it returns false, the intake has a refusal or a
 * failure. `scratch` is a folder for temporary files. */
bool walk_uploads(const Student *student, const char *scratch, const UploadVisitor *visitor, Intake *intake);

#endif
