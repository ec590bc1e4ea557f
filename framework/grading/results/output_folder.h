/* The folder that the results go to. Its run.json marks it as written by `hooke grade`, and remembers the
 * seed. */
#ifndef GRADING_RESULTS_OUTPUT_FOLDER_H
#define GRADING_RESULTS_OUTPUT_FOLDER_H

#include "grading/grade_request.h"

typedef struct OutputFolder {
    Path path; /* absolute */
    int seed;  /* set by claiming: the requested seed, or else an earlier run's, or else a new one */
    Path earlier_solutions; /* what an earlier run graded against, or empty */
    int lock;               /* the file descriptor that holds the lock, or -1 */
} OutputFolder;

/* Refuses a folder that overlaps the submissions or holds anything other than this sheet's results. It
 * does not change the folder. */
bool output_folder_check(OutputFolder *out, const GradeRequest *request, Problem *problem);
/* Creates the folder so that only its owner can read it, locks it, and decides on the seed. Refuses a
 * folder that another run is using. */
bool output_folder_claim(OutputFolder *out, const GradeRequest *request, Problem *problem);
/* Writes run.json. */
bool output_folder_save_run(const OutputFolder *out, const Sheet *sheet, const char *solutions,
                            Problem *problem);
void output_folder_release(OutputFolder *out);

/* The name of a student's folder. It is their id, unless that is unsafe as a file name or could clash with
 * a report. */
Path student_folder_name(const char *id);

#endif
