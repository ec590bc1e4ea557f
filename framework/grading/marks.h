/* One student's result, as marks.json keeps it. The class's reports are made from these files, one
 * at a time, and a later run keeps a result whose fingerprint is still right. */
#ifndef GRADING_MARKS_H
#define GRADING_MARKS_H

#include "checker/verdict.h"
#include "grading/notes.h"

#include <stdint.h>

typedef struct NamedMistake {
    char *id;
    char *explanation;
} NamedMistake;

typedef struct TaskMarks {
    VerdictStatus status;
    double points;
    LIST(NamedMistake) mistakes;
} TaskMarks;

typedef enum SceneOutcome {
    OUTCOME_ALIKE,
    OUTCOME_DIFFERENT,
    OUTCOME_UNJUDGED, /* by the picture's time, right answers drift apart too */
    OUTCOME_FAILED,   /* so there is no picture */
    OUTCOME_COUNT
} SceneOutcome;

typedef struct Marks {
    uint64_t fingerprint;      /* of the submission and all else that the result depends on */
    LIST(TaskMarks) tasks;     /* in the exam's order; empty if the lab failed to grade them */
    LIST(SceneOutcome) scenes; /* likewise */
    Notes notes;
} Marks;

void marks_add(Marks *marks, const Verdict *verdict);
double marks_total(const Marks *marks);
/* `folder` is the student's. */
bool marks_save(const Marks *marks, const char *folder, Problem *problem);
/* Leaves `marks` empty if the file is missing, damaged or of another version. */
bool marks_load(Marks *marks, const char *folder);
bool marks_exist(const char *folder);
void marks_forget(const char *folder);
void marks_free(Marks *marks);

#endif
