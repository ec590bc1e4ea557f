/* Distances are those of checker/comparison.h, so a run matches here if it does in `hooke check`. */
#include "grading/scenes/compare_runs.h"

#include "checker/comparison.h"

/* Distances from the reference, as fractions of the camera's distance. */
static const double BARELY_VISIBLE = 0.01;
static const double OBVIOUS = 0.15;
static const double OUT_OF_VIEW = 0.5;

static double distance_at(const PicturedScene *pictured, const SceneRun *run, size_t sample)
{
    const double limit = 1e6; /* m; a missing body would make it infinite */
    return fmin(limit, frame_distance(&pictured->scene, &run->samples.items[sample],
                                      &pictured->reference.samples.items[sample]));
}

static size_t samples_within_horizon(const PicturedScene *pictured, const SceneRun *run)
{
    return run->samples.count < pictured->compared_samples ? run->samples.count : pictured->compared_samples;
}

/* The first sample at which the difference is obvious, but the bodies are still in view. If there is none,
 * the one at which it is greatest. */
static size_t most_telling_sample(const PicturedScene *pictured, const SceneRun *run)
{
    const size_t count = run->exploded ? run->samples.count : samples_within_horizon(pictured, run);
    size_t best = 0;
    double greatest = 0;
    for (size_t i = 0; i < count && greatest < OBVIOUS; i++) {
        const double distance = distance_at(pictured, run, i) / camera_distance(pictured);
        if (distance > OUT_OF_VIEW)
            break;
        if (distance >= greatest || (run->exploded && greatest < BARELY_VISIBLE)) {
            best = i;
            greatest = distance;
        }
    }
    return best;
}

static bool shows_difference(const PicturedScene *pictured, const SceneRun *run, size_t sample)
{
    const double distance = distance_at(pictured, run, sample) / camera_distance(pictured);
    return distance >= BARELY_VISIBLE && distance <= OUT_OF_VIEW;
}

/* If the bodies leave the view from one sample to the next, their absence says more than the calm before. */
static size_t sample_of_explosion(const PicturedScene *pictured, const SceneRun *run)
{
    const size_t sample = most_telling_sample(pictured, run);
    return sample + 1 < run->samples.count && !shows_difference(pictured, run, sample) ? sample + 1 : sample;
}

static size_t compared_count(const PicturedScene *pictured, const SceneRun *run)
{
    return run->exploded && run->samples.count > 0 ? most_telling_sample(pictured, run) + 1
                                                   : samples_within_horizon(pictured, run);
}

static bool has_crashed(const SceneRun *run)
{
    return !run->exploded && run->failure.kind != FAILURE_NONE;
}

/* Returns the number of samples within the horizon if there is no such sample. */
static size_t first_differing_sample(const PicturedScene *pictured, const SceneRun *run)
{
    size_t sample = 0;
    while (sample < samples_within_horizon(pictured, run) &&
           distance_at(pictured, run, sample) <= (double)pictured->scene.comparison.tolerance)
        sample++;
    return sample;
}

static double mean_distance(const PicturedScene *pictured, const SceneRun *run)
{
    const size_t count = compared_count(pictured, run);
    double mean = 0;
    for (size_t i = 0; i < count; i++)
        mean += distance_at(pictured, run, i) / (double)count;
    return mean;
}

SceneMarks judge_run(const PicturedScene *pictured, const SceneRun *run)
{
    if (has_crashed(run))
        return (SceneMarks){.outcome = OUTCOME_CRASHES, .time = time_of_sample(pictured, run->samples.count)};
    SceneMarks marks = {.has_picture = run->samples.count > 0,
                        .picture_sample = pictured->picture_sample,
                        .distance = mean_distance(pictured, run)};
    const size_t leaves_at = first_differing_sample(pictured, run);
    if (run->exploded) {
        marks.outcome = run->failure.kind == FAILURE_NAN ? OUTCOME_NAN : OUTCOME_FLIES_APART;
        marks.time = time_of_sample(pictured, run->samples.count);
        marks.picture_sample = sample_of_explosion(pictured, run);
    } else if (leaves_at == pictured->compared_samples) {
        marks.outcome = OUTCOME_MATCHES;
    } else if (pictured->scene.comparison.horizon <= 0) {
        marks.outcome = OUTCOME_NOT_COMPARED;
    } else {
        marks.outcome = OUTCOME_DIFFERS;
        marks.time = time_of_sample(pictured, leaves_at);
        if (!shows_difference(pictured, run, pictured->picture_sample))
            marks.picture_sample = most_telling_sample(pictured, run);
    }
    return marks;
}

bool runs_move_alike(const PicturedScene *pictured, const SceneRun *a, const SceneRun *b)
{
    const size_t count = compared_count(pictured, a);
    if (a->exploded != b->exploded || has_crashed(a) != has_crashed(b) ||
        count != compared_count(pictured, b))
        return false;
    /* Differences tend to grow, so going backward finds one sooner. */
    for (size_t i = count; i-- > 0;)
        if (frame_distance(&pictured->scene, &a->samples.items[i], &b->samples.items[i]) >
            (double)pictured->scene.comparison.tolerance)
            return false;
    return true;
}
