/* Distances between frames, and the verdict on a whole run. */
#include "checker/comparison.h"

#include "host/checking/check_scene.h"
#include "host/scenes/run_files.h"
#include "host/scenes/simulation.h"

const char *scene_status_name(SceneStatus status)
{
    static const char *const names[] = {[SCENE_MATCH] = "match",
                                        [SCENE_DIFFERS] = "differs",
                                        [SCENE_ERROR] = "error",
                                        [SCENE_NO_REFERENCE] = "no_reference"};
    return names[status];
}

static vec3s place_of(const FrameBody *body, vec3s point)
{
    return glms_vec3_add(body->position, glms_mat3_mulv(body->rotation, point));
}

/* The corners of a box, or eight points of a sphere's surface, or of a plane's first metre. */
static double body_distance(const FrameBody *body, const FrameBody *reference)
{
    if (body == NULL || !body_is_finite(body))
        return HUGE_VAL;
    const vec3s reach = reference->shape == FRAME_BOX      ? reference->size
                        : reference->shape == FRAME_SPHERE ? glms_vec3_divs(reference->size, sqrtf(3))
                                                           : glms_vec3_one();
    double furthest = 0;
    for (unsigned corner = 0; corner < 8; corner++) {
        const vec3s signs = {
            {corner & 1U ? 1.0F : -1.0F, corner & 2U ? 1.0F : -1.0F, corner & 4U ? 1.0F : -1.0F}};
        const vec3s point = glms_vec3_mul(reach, signs);
        const float distance = glms_vec3_distance(place_of(body, point), place_of(reference, point));
        furthest = isnan(distance) ? HUGE_VAL : fmax(furthest, (double)distance);
    }
    return furthest;
}

typedef struct Summary {
    double height; /* m, the mean of the bodies that can move */
    double spread; /* m, the root of their mean squared distance from their centre */
} Summary;

static Summary summarise(const Frame *frame)
{
    double count = 0;
    double sums[3] = {0};
    double squares = 0;
    FOR_EACH (const FrameBody, body, &frame->bodies) {
        if (body->mass == 0)
            continue;
        count++;
        for (size_t i = 0; i < 3; i++) {
            sums[i] += (double)body->position.raw[i];
            squares += (double)body->position.raw[i] * (double)body->position.raw[i];
        }
    }
    count = fmax(count, 1);
    const double centre_squared =
        (sums[0] * sums[0] + sums[1] * sums[1] + sums[2] * sums[2]) / (count * count);
    return (Summary){sums[1] / count, sqrt(fmax(0, squares / count - centre_squared))};
}

static double measure(const Scene *scene, const Frame *frame, const Frame *reference,
                      const FrameBody **furthest)
{
    *furthest = NULL;
    if (frame->bodies.count != reference->bodies.count ||
        (scene->comparison.summary_only && !frame_is_finite(frame)))
        return HUGE_VAL;
    if (scene->comparison.summary_only) {
        const Summary mine = summarise(frame);
        const Summary theirs = summarise(reference);
        return fmax(fabs(mine.height - theirs.height), fabs(mine.spread - theirs.spread));
    }
    double greatest = 0;
    FOR_EACH (const FrameBody, body, &reference->bodies) {
        const double distance = body_distance(frame_body(frame, body->id), body);
        if (distance > greatest) {
            greatest = distance;
            *furthest = body;
        }
    }
    return greatest;
}

double frame_distance(const Scene *scene, const Frame *frame, const Frame *reference)
{
    const FrameBody *furthest = NULL;
    return measure(scene, frame, reference, &furthest);
}

bool comparison_add(Comparison *comparison, const Scene *scene, const Reference *reference,
                    const Frame *frame)
{
    const Frame *sample = reference_sample_at(reference, frame->time);
    if (sample == NULL)
        return false;
    const FrameBody *furthest = NULL;
    comparison->distance = measure(scene, frame, sample, &furthest);
    /* The steps' rounded length must not push the last sample past the horizon. */
    if (frame->time > (double)scene->comparison.horizon * (1 + 1e-6))
        return true;
    comparison->max_error = fmax(comparison->max_error, comparison->distance);
    if (comparison->status == SCENE_MATCH && comparison->distance > (double)scene->comparison.tolerance) {
        comparison->status = SCENE_DIFFERS;
        comparison->leaves_at = frame->time;
        if (furthest != NULL)
            memcpy(comparison->furthest, furthest->name, sizeof comparison->furthest);
    }
    return true;
}

Comparison compare_scene(Host *host, const Scene *scene, Failure *failure)
{
    Comparison comparison = {0};
    Reference reference = {0};
    Problem problem;
    *failure = (Failure){0};
    if (!scene->broken && !reference_load(&reference, host->course, scene, &problem)) {
        failure_set(failure, FAILURE_HOST, "%s", problem.message);
        return (Comparison){.status = SCENE_NO_REFERENCE};
    }
    Simulation *simulation = simulation_start(host, scene, NULL);
    if (reference.samples.count > 0)
        simulation_request(simulation,
                           (int)((double)scene->comparison.horizon / reference.seconds_per_sample + 1e-3),
                           reference.steps_per_sample);
    bool is_in_step = true;
    for (const Frame *frame; (frame = simulation_next(simulation, HUGE_VAL)) != NULL;)
        is_in_step = comparison_add(&comparison, scene, &reference, frame) && is_in_step;

    if (simulation_failure(simulation) != NULL) {
        *failure = *simulation_failure(simulation);
        comparison.status = failure->kind == FAILURE_NAN ? SCENE_DIFFERS : SCENE_ERROR;
    } else if (!is_in_step) {
        failure_set(failure, FAILURE_GARBLED,
                    "the run's steps are not as long as its reference's, so they cannot be compared.");
        comparison.status = SCENE_ERROR;
    }
    simulation_free(simulation);
    reference_free(&reference);
    return comparison;
}
