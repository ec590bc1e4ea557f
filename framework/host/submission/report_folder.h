/* A report's folder, assignments/sheetN/NAME/, holds the files that a student hands in for it. */
#ifndef HOST_SUBMISSION_REPORT_FOLDER_H
#define HOST_SUBMISSION_REPORT_FOLDER_H

#include "base/text.h"
#include "course/course.h"

/* A handout puts this file into the folder. It is no part of the report. */
#define REPORT_PLACEHOLDER "PUT-YOUR-FILES-HERE.txt"

/* What `submit` packs for one report. */
enum {
    MAX_REPORT_MEGABYTES = 50,
    MAX_REPORT_FILES = 100
};

/* The report whose folder, such as sheet3/experiment/, is on this path, or NULL. `*rest` is set to what
 * follows that folder. Both `sheet` and `rest` may be NULL. */
const Report *report_holding(const Sheet *sheet, const char *path, const char **rest);

#endif
