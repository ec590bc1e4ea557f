/* The metadata file in a Gradescope export, which says who handed in each folder. */
#ifndef GRADING_DOWNLOAD_GRADESCOPE_H
#define GRADING_DOWNLOAD_GRADESCOPE_H

#include "base/text.h"

#define GRADESCOPE_METADATA "submission_metadata.yml"

/* A field that the file leaves out is NULL. */
typedef struct Submitter {
    char *folder;
    char *name;
    char *sid;
    char *email;
    char *time; /* when the folder was handed in */
} Submitter;

typedef LIST(Submitter) Submitters;

bool submitters_read(const char *path, Submitters *submitters, Problem *problem);
void submitters_free(Submitters *submitters);

#endif
