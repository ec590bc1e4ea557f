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

typedef struct ReportFile {
    char *name; /* its path from the report's folder */
    int64_t bytes;
} ReportFile;

/* Hidden files are in neither list. */
typedef struct ReportFolder {
    const Report *report;
    Path path; /* as the user would type it */
    LIST(ReportFile) files;
    Strings skipped; /* the files that grading would not take */
} ReportFolder;

/* A missing folder counts as empty. Release the result with report_folder_free(). */
ReportFolder report_folder_read(const char *assignments, const Report *report);
/* Fails if the files are over the limits. */
bool report_folder_fits(const ReportFolder *folder, Problem *problem);
void report_folder_free(ReportFolder *folder);
/* Such as "340 kB" or "2.5 MB". */
Path size_in_words(int64_t bytes);

/* The report whose folder, such as sheet3/experiment/, is on this path, or NULL. `*rest` is set to what
 * follows that folder. Both `sheet` and `rest` may be NULL. */
const Report *report_holding(const Sheet *sheet, const char *path, const char **rest);

#endif
