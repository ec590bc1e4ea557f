/* Each task and aspect adds a square root to the score, so a likeness that runs through the whole sheet
 * counts for more than a single large one. The constants were tuned on the class in tests/grading/class/. */
#include "grading/copying/ranking/likeness.h"

#include <math.h>

static const struct {
    double scale;
    double overlap_exponent;
    double slack; /* added to the smaller answer's weight, so that a tiny answer never overlaps fully */
} ASPECTS[ASPECT_COUNT] = {
    [ASPECT_STRUCTURE] = {1, 5, 0.02},
    [ASPECT_WORDING] = {1, 5, 4},
    [ASPECT_COMMENTS] = {2, 1, 4},
    [ASPECT_MISTAKE] = {2, 0, 0},
};

Likeness likeness_begin(const Weights *weights)
{
    return (Likeness){.weights = weights,
                      .first = SIZE_MAX,
                      .first_has = NEW_ARRAY(bool, weights->index->features.count + 1),
                      .shared = NEW_ARRAY(Tally, weights->index->task_count + 1)};
}

void likeness_free(Likeness *likeness)
{
    free(likeness->first_has);
    free(likeness->shared);
}

double likeness_overlap(const Likeness *likeness, size_t task, Aspect aspect)
{
    const double shared = likeness->shared[task].of[aspect];
    const double smaller = fmin(totals_of(likeness->weights, likeness->first)[task].of[aspect],
                                totals_of(likeness->weights, likeness->second)[task].of[aspect]);
    return shared > 0 ? shared / (smaller + ASPECTS[aspect].slack) : 0;
}

double likeness_score(const Likeness *likeness, size_t task, Aspect aspect)
{
    const double overlap = likeness_overlap(likeness, task, aspect);
    return ASPECTS[aspect].scale *
           sqrt(likeness->shared[task].of[aspect] * pow(overlap, ASPECTS[aspect].overlap_exponent));
}

static void mark_first(Likeness *likeness, bool has)
{
    if (likeness->first != SIZE_MAX)
        FOR_EACH (const uint32_t, id, &likeness->weights->index->features_of[likeness->first])
            likeness->first_has[*id] = has;
}

double likeness_compare(Likeness *likeness, size_t first, size_t second)
{
    const FeatureIndex *index = likeness->weights->index;
    if (first != likeness->first) {
        mark_first(likeness, false);
        likeness->first = first;
        mark_first(likeness, true);
    }
    likeness->second = second;
    memset(likeness->shared, 0, index->task_count * sizeof *likeness->shared);
    FOR_EACH (const uint32_t, id, &index->features_of[second])
        if (likeness->first_has[*id])
            tally_feature(likeness->weights, *id, likeness->shared);
    double score = 0;
    for (size_t task = 0; task < index->task_count; task++)
        for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++)
            score += likeness_score(likeness, task, aspect);
    return score;
}
