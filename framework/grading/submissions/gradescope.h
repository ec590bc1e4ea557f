/* The list in a Gradescope export that says who handed in each folder. */
#ifndef GRADING_SUBMISSIONS_GRADESCOPE_H
#define GRADING_SUBMISSIONS_GRADESCOPE_H

#include "base/text.h"

#define GRADESCOPE_LIST "submission_metadata.yml"

/* What the list leaves out is NULL. */
typedef struct Submitter {
    char *folder;
    char *name;
    char *sid;
    char *email;
} Submitter;

typedef LIST(Submitter) Submitters;

bool submitters_read(const char *path, Submitters *submitters, Problem *problem);
void submitters_free(Submitters *submitters);

#endif
