/* The folder that the results go to. Its run.json says that it is grading's, and keeps the seed. */
#ifndef GRADING_OUT_FOLDER_H
#define GRADING_OUT_FOLDER_H

#include "grading/class_run.h"

typedef struct OutFolder {
    Path path; /* absolute */
    int seed;  /* once claimed: the one asked for, or else an earlier run's, or else a fresh one */
    Path earlier_solutions; /* what an earlier run graded against, or empty */
    int lock;               /* a descriptor, or -1 */
} OutFolder;

/* Changes nothing. Refuses a folder that overlaps the submissions or holds anything but this sheet's results.
 */
bool out_folder_check(OutFolder *out, const GradeRequest *request, Problem *problem);
/* Makes the folder, for its owner alone, and settles the seed. Refuses one that another run is using. */
bool out_folder_claim(OutFolder *out, const GradeRequest *request, Problem *problem);
/* Writes run.json. */
bool out_folder_record(const OutFolder *out, const Sheet *sheet, const char *solutions, Problem *problem);
void out_folder_release(OutFolder *out);

/* The id itself, unless it is no safe name for a folder here. */
Path student_folder_name(const char *id);

#endif
