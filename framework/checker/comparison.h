/* Holding a run against its reference.
 *
 * The distance is the furthest that a point of any body is from its place in the reference. Points are
 * placed by the body's rotation matrix, so a wrong turn counts. For a scene with `summary_only` it is
 * the larger difference of the mean height and the spread. A NaN, or a missing body, is infinitely far. */
#ifndef CHECKER_COMPARISON_H
#define CHECKER_COMPARISON_H

#include "course/failure.h"
#include "course/reference.h"

typedef enum SceneStatus {
    SCENE_MATCH,
    SCENE_DIFFERS,
    SCENE_ERROR,
    SCENE_NO_REFERENCE,
} SceneStatus;

/* All zeros is a run that has matched so far. */
typedef struct Comparison {
    SceneStatus status;
    double distance;   /* m, at the latest sample, past the horizon too */
    double max_error;  /* m, the greatest distance up to the horizon; may be infinite */
    double leaves_at;  /* s, when it first passed the tolerance; only for SCENE_DIFFERS */
    char furthest[32]; /* the name of the body that was furthest off then; empty for a summary */
} Comparison;

/* "match", "differs", "error" or "no_reference". */
const char *scene_status_name(SceneStatus status);

/* m, between two frames of the same moment. */
double frame_distance(const Scene *scene, const Frame *frame, const Frame *reference);

/* Takes in a run's next frame. Only those at a sample's time count, since a bounce between two
 * samples would look like an error; for the others nothing changes and the result is false. */
bool comparison_add(Comparison *comparison, const Scene *scene, const Reference *reference,
                    const Frame *frame);

#endif
