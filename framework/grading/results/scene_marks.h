/* What became of one scene on one student's code, as it is stored in marks.json. */
#ifndef GRADING_RESULTS_SCENE_MARKS_H
#define GRADING_RESULTS_SCENE_MARKS_H

#include "base/memory.h"

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

/* The values of these two enums are stored, so add new ones at the end. */
typedef enum SceneOutcome {
    OUTCOME_MATCHES,
    OUTCOME_DIFFERS,
    OUTCOME_NOT_COMPARED, /* the scene is one in which even right answers drift apart */
    OUTCOME_CRASHES,      /* or hangs, in the scene itself */
    OUTCOME_FLIES_APART,
    OUTCOME_NAN,
    OUTCOME_NO_FILES, /* the student handed in nothing that could be run */
    OUTCOME_COUNT
} SceneOutcome;

typedef enum Cause {
    CAUSE_WRONG,
    CAUSE_MISSING_FILE,
    CAUSE_UNWRITTEN,
    CAUSE_DOES_NOT_COMPILE,
    CAUSE_MISSING_FUNCTION,
    CAUSE_CRASH,
    CAUSE_UNNOTICED, /* the task passes its checks */
    CAUSE_COUNT
} Cause;

/* A task that keeps the scene from matching. */
typedef struct Blame {
    size_t task; /* its index among the setup's tasks */
    Cause cause;
    bool is_certain; /* false if it could be neither confirmed nor ruled out */
} Blame;

typedef struct SceneMarks {
    SceneOutcome outcome;
    double time;     /* s, when it left the reference, exploded or crashed */
    double distance; /* m, from the reference, on average */
    bool has_picture;
    size_t picture_sample;
    uint64_t run_hash;  /* of the stored run; 0 if none is stored */
    LIST(Blame) blames; /* in the order of the tasks */
} SceneMarks;

bool scene_went_wrong(const SceneMarks *scene);
bool scene_exploded(const SceneMarks *scene);

json_t *scene_marks_to_json(const SceneMarks *scene);
/* Also reads what Hooke 1.0 stored, which is only the outcome. Damaged marks count as a crash. */
SceneMarks scene_marks_from_json(json_t *json);
void scene_marks_free(SceneMarks *scene);

#endif
