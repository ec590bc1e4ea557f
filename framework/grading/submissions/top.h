/* The top level of what an instructor gives to be graded, and which system made it. */
#ifndef GRADING_SUBMISSIONS_TOP_H
#define GRADING_SUBMISSIONS_TOP_H

#include "base/path.h"
#include "grading/submissions/download.h"
#include "grading/submissions/students.h"

/* The folder in which the students' uploads lie side by side. */
typedef struct Top {
    Path folder;
    Strings names;
    DownloadItems unpacked; /* empty unless the folder came out of an archive */
} Top;

/* `path` is a folder, or an archive that is unpacked below `scratch`. Call top_free() even if this fails. */
bool top_open(Top *top, const char *path, const char *scratch, Strings *warnings, Problem *problem);
void top_free(Top *top);

bool top_has_folder(const Top *top, const char *name);
System top_system(const Top *top);
/* Whether this is one student's work rather than a class's. */
bool top_is_one_submission(const Top *top);

#endif
