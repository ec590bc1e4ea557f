/* Comparing a run of a scene with the scene's reference.
 *
 * The distance between two frames is the furthest that a point of any body is from where the reference has
 * it. The points turn with the body's rotation matrix, so a wrong orientation counts too, and a soft body's
 * points are its particles. A scene with `summary_only` compares just the bodies' mean height and their
 * spread, and the distance is the larger of the two differences. A NaN or a missing body makes the distance
 * infinite. */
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

/* Start with all zeros, which describes a run that has matched so far. */
typedef struct Comparison {
    SceneStatus status;
    double distance;   /* m, at the latest sample, even if that is past the horizon */
    double max_error;  /* m, the greatest distance up to the horizon; may be infinite */
    double leaves_at;  /* s, when the distance first exceeded the tolerance; only for SCENE_DIFFERS */
    char furthest[32]; /* the name of the body that was furthest off then; empty for a summary */
} Comparison;

/* Returns "match", "differs", "error" or "no_reference". */
const char *scene_status_name(SceneStatus status);

/* The distance in metres between two frames that were taken at the same time. */
double frame_distance(const Scene *scene, const Frame *frame, const Frame *reference);

/* Updates the comparison with the run's next frame. A frame counts only if the reference has a sample at its
 * time, because interpolating across a bounce would look like an error. For any other frame, this changes
 * nothing and returns false. */
bool comparison_add(Comparison *comparison, const Scene *scene, const Reference *reference,
                    const Frame *frame);

#endif
