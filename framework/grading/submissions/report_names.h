/* What a file's path says about it as part of a report, and the name under which it is safe to open. */
#ifndef GRADING_SUBMISSIONS_REPORT_NAMES_H
#define GRADING_SUBMISSIONS_REPORT_NAMES_H

#include "base/text.h"
#include "course/course.h"

/* Whether a file in a class's download has to be unpacked for the sake of a report. */
bool could_be_report_file(const char *path);
/* The file's path within the report, or NULL if it is no part of it. `copies` lists the copies of the course
 * in the same submission (see host/submission/course_files.h). A loose file that names none of the sheet's
 * reports is part of them all. */
const char *path_in_report(const Sheet *sheet, const Report *report, const char *path, const Strings *copies);
/* A path that is valid on every system. If the file's type could run a script when it is opened, the path
 * ends in ".txt". A `copy` above 1 goes into the name, as in "plot (2).png". */
Path safe_report_path(const char *path, int copy);

#endif
