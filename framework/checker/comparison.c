/* Measures how far a frame is from the reference's, and keeps track of that over a whole run. */
#include "checker/comparison.h"

#include "course/geometry/body_geometry.h"

const char *scene_status_name(SceneStatus status)
{
    static const char *const names[] = {[SCENE_MATCH] = "match",
                                        [SCENE_DIFFERS] = "differs",
                                        [SCENE_ERROR] = "error",
                                        [SCENE_NO_REFERENCE] = "no_reference"};
    return names[status];
}

static double distance_or_infinity(vec3s point, vec3s other)
{
    const float distance = glms_vec3_distance(point, other);
    return isnan(distance) ? HUGE_VAL : (double)distance;
}

/* The half size of a box whose corners stand for the body. They lie on the surface of a sphere or a capsule.
 * A plane gets points a metre along each axis, and any other body the corners of its bounding box. */
static vec3s extent_of(const FrameBody *body)
{
    const float slant = body->size.x / sqrtf(3);
    if (body->shape == FRAME_SPHERE || body->shape == FRAME_CAPSULE)
        return (vec3s){{slant, slant + (body->shape == FRAME_CAPSULE ? body->size.y : 0), slant}};
    return body->shape == FRAME_PLANE ? glms_vec3_one() : body->size;
}

/* Compares eight points that are fixed in the body, and returns the largest of their distances. */
static double rigid_body_distance(const FrameBody *body, const FrameBody *reference)
{
    const vec3s extent = extent_of(reference);
    double furthest = 0;
    for (unsigned corner = 0; corner < 8; corner++) {
        const vec3s signs = {
            {corner & 1U ? 1.0F : -1.0F, corner & 2U ? 1.0F : -1.0F, corner & 4U ? 1.0F : -1.0F}};
        const vec3s point = glms_vec3_add(reference->box_centre, glms_vec3_mul(extent, signs));
        furthest =
            fmax(furthest, distance_or_infinity(body_to_world(body, point), body_to_world(reference, point)));
    }
    return furthest;
}

/* How far the frame has this body of the reference from where it should be. */
static double body_distance(const Frame *frame, const Frame *reference, const FrameBody *expected)
{
    const FrameBody *body = frame_body(frame, expected->id);
    if (body == NULL || !body_is_finite(body))
        return HUGE_VAL;
    if (expected->shape != FRAME_SOFT)
        return rigid_body_distance(body, expected);
    const size_t count = body_geometry(reference, expected)->vertices.count;
    if (body->shape != FRAME_SOFT || body_geometry(frame, body)->vertices.count != count)
        return HUGE_VAL;
    const vec3s *particles = body_particles(frame, body), *wanted = body_particles(reference, expected);
    double furthest = 0;
    for (size_t i = 0; i < count; i++)
        furthest = fmax(furthest, distance_or_infinity(particles[i], wanted[i]));
    return furthest;
}

/* What is compared in a chaotic scene, where single bodies cannot be expected to match. */
typedef struct Summary {
    double height; /* m, the mean height of the bodies that can move */
    double spread; /* m, the root mean square of their distances from their common centre */
} Summary;

/* The mean square of the distances of a soft body's particles from its centre, in m^2. Adding it to the
 * spread tells a flat cloth from a crumpled one in the same place. */
static double own_spread_squared(const Frame *frame, const FrameBody *body)
{
    const size_t count = body->shape == FRAME_SOFT ? body_geometry(frame, body)->vertices.count : 0;
    const vec3s *particles = body_particles(frame, body);
    double mean = 0;
    for (size_t i = 0; i < count; i++)
        mean += (double)glms_vec3_distance2(particles[i], body->position) / (double)count;
    return mean;
}

static Summary summarise(const Frame *frame)
{
    double count = 0;
    double sums[3] = {0};
    double squares = 0;
    FOR_EACH (const FrameBody, body, &frame->bodies) {
        if (body->mass == 0)
            continue;
        count++;
        squares += own_spread_squared(frame, body);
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
        const double distance = body_distance(frame, reference, body);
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
