/* One student's result, as it is stored in marks.json. The reports on the class read these files one at a
 * time. A later run keeps a result if its fingerprint has not changed. */
#ifndef GRADING_RESULTS_MARKS_H
#define GRADING_RESULTS_MARKS_H

#include "checker/key.h"
#include "checker/verdict.h"
#include "grading/results/scene_marks.h"
#include "host/submission/notes.h"

#include <stdint.h>

#define MARKS_FILE "marks.json"

typedef struct NamedMistake {
    char *id;
    char *explanation;
} NamedMistake;

typedef struct TaskMarks {
    VerdictStatus status;
    double points;
    LIST(NamedMistake) mistakes;
    uint64_t wrong_results; /* a hash of the wrong results that no known mistake explains, or 0 */
} TaskMarks;

typedef struct Marks {
    uint64_t fingerprint;    /* a hash of the submission and all else that the result depends on */
    uint64_t files_hash;     /* of the graded files alone */
    LIST(TaskMarks) tasks;   /* in the order of the setup's tasks; empty if grading itself failed */
    LIST(SceneMarks) scenes; /* likewise, in the order of its scenes */
    Notes notes;
} Marks;

void marks_add(Marks *marks, const Key *key, const Verdict *verdict);
double marks_total(const Marks *marks);
/* In all of these, `folder` is the student's folder of results. */
bool marks_save(const Marks *marks, const char *folder, Problem *problem);
/* Returns false and leaves `marks` empty if the file is missing, damaged or of another version. */
bool marks_load(Marks *marks, const char *folder);
bool marks_exist(const char *folder);
void marks_remove(const char *folder);
void marks_free(Marks *marks);

#endif
