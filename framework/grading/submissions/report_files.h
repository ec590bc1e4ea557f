/* Saving the files of a student's reports among their results, where the person who marks them can open
 * them. report_names.h says which files those are. */
#ifndef GRADING_SUBMISSIONS_REPORT_FILES_H
#define GRADING_SUBMISSIONS_REPORT_FILES_H

#include "course/course.h"
#include "grading/download/students.h"

/* Replaces `folder`/reports/, which has a folder for each report's id. `scratch` is a folder for temporary
 * files. If the sheet has no report, nothing is read or written. Returns false if the uploads could not be
 * read or saved, through no fault of the student's. */
bool save_report_files(const Sheet *sheet, const Student *student, const char *scratch, const char *folder,
                       Notes *notes, Problem *problem);
/* The saved files, sorted and relative to `folder`, such as "reports/3.5/plot.png". Release the result with
 * strings_free(). */
Strings list_report_files(const Report *report, const char *folder);

#endif
