/* Measures how far a frame is from the reference's, and keeps track of that over a whole run. */
#include "checker/comparison.h"

const char *scene_status_name(SceneStatus status)
{
    static const char *const names[] = {[SCENE_MATCH] = "match",
                                        [SCENE_DIFFERS] = "differs",
                                        [SCENE_ERROR] = "error",
                                        [SCENE_NO_REFERENCE] = "no_reference"};
    return names[status];
}

static vec3s local_to_world(const FrameBody *body, vec3s point)
{
    return glms_vec3_add(body->position, glms_mat3_mulv(body->rotation, point));
}

/* Compares eight points that are fixed in the body: the corners of a box, eight points on the surface of a
 * sphere, or for a plane, points a metre along each axis. Returns the largest of their distances. */
static double body_distance(const FrameBody *body, const FrameBody *reference)
{
    if (body == NULL || !body_is_finite(body))
        return HUGE_VAL;
    const vec3s extent = reference->shape == FRAME_BOX      ? reference->size
                         : reference->shape == FRAME_SPHERE ? glms_vec3_divs(reference->size, sqrtf(3))
                                                            : glms_vec3_one();
    double furthest = 0;
    for (unsigned corner = 0; corner < 8; corner++) {
        const vec3s signs = {
            {corner & 1U ? 1.0F : -1.0F, corner & 2U ? 1.0F : -1.0F, corner & 4U ? 1.0F : -1.0F}};
        const vec3s point = glms_vec3_mul(extent, signs);
        const float distance =
            glms_vec3_distance(local_to_world(body, point), local_to_world(reference, point));
        furthest = isnan(distance) ? HUGE_VAL : fmax(furthest, (double)distance);
    }
    return furthest;
}

/* What is compared in a chaotic scene, where single bodies cannot be expected to match. */
typedef struct Summary {
    double height; /* m, the mean height of the bodies that can move */
    double spread; /* m, the root mean square of their distances from their common centre */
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

/* Does the work of frame_distance(), and also finds the body that is furthest off, if there is one. */
static double measure_distance(const Scene *scene, const Frame *frame, const Frame *reference,
                               const FrameBody **furthest)
{
    *furthest = NULL;
    if (frame->bodies.count != reference->bodies.count ||
        (scene->comparison.summary_only && !frame_is_finite(frame)))
        return HUGE_VAL;
    if (scene->comparison.summary_only) {
        const Summary actual = summarise(frame);
        const Summary expected = summarise(reference);
        return fmax(fabs(actual.height - expected.height), fabs(actual.spread - expected.spread));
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
    return measure_distance(scene, frame, reference, &furthest);
}

bool comparison_add(Comparison *comparison, const Scene *scene, const Reference *reference,
                    const Frame *frame)
{
    const Frame *sample = reference_sample_at(reference, frame->time);
    if (sample == NULL)
        return false;
    const FrameBody *furthest = NULL;
    comparison->distance = measure_distance(scene, frame, sample, &furthest);
    /* The time step is rounded, so allow a little extra, or the last sample could fall past the horizon. */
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
