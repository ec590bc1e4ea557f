/* Looking up a reference's samples, and interpolating between them. */
#include "course/reference.h"

#include "course/geometry/body_geometry.h"

#include <cglm/quat.h>

void reference_free(Reference *reference)
{
    FOR_EACH (Frame, sample, &reference->samples)
        frame_free(sample);
    LIST_FREE(&reference->samples);
}

double reference_duration(const Reference *reference)
{
    return reference->samples.count > 0 ? reference->samples.items[reference->samples.count - 1].time : 0;
}

bool reference_is_sparse(const Reference *reference)
{
    return reference->steps_per_sample > 1 && reference->samples.count > 0 &&
           reference->samples.items[reference->samples.count - 1].particles.count > 0;
}

const Frame *reference_sample_at(const Reference *reference, double time)
{
    static const double TIME_TOLERANCE = 1e-5; /* s */
    const double index = round(time / reference->seconds_per_sample);
    if (!(index >= 0 && index < (double)reference->samples.count))
        return NULL;
    const Frame *sample = &reference->samples.items[(size_t)index];
    return fabs(sample->time - time) < TIME_TOLERANCE ? sample : NULL;
}

/* Normalised linear interpolation (nlerp). The target and its negative are the same rotation, so this heads
 * for the nearer of the two, and turns the short way round. */
static void interpolate_orientation(FrameBody *body, HkQuat later, float fraction)
{
    versor q = {body->orientation.x, body->orientation.y, body->orientation.z, body->orientation.w};
    versor target = {later.x, later.y, later.z, later.w};
    /* Leaving the matrix alone here also keeps it the identity on the sheets that have no quaternions yet. */
    if (glm_vec4_eqv(q, target))
        return;
    if (glm_vec4_dot(q, target) < 0)
        glm_vec4_negate(target);
    glm_vec4_lerp(q, target, fraction, q);
    glm_quat_normalize(q);
    body->orientation = (HkQuat){q[0], q[1], q[2], q[3]};
    glm_quat_mat3(q, body->rotation.raw);
}

static void interpolate_particles(Frame *frame, const FrameBody *body, const vec3s *later, float fraction)
{
    vec3s *particles = frame->particles.items + body->first_particle;
    const size_t count = body_geometry(frame, body)->vertices.count;
    for (size_t i = 0; i < count; i++)
        particles[i] = glms_vec3_lerp(particles[i], later[i], fraction);
}

static void interpolate_frame(Frame *frame, const Frame *later, float fraction)
{
    frame->energy = glm_lerp(frame->energy, later->energy, fraction);
    frame->momentum = glms_vec3_lerp(frame->momentum, later->momentum, fraction);
    FOR_EACH (FrameBody, body, &frame->bodies) {
        const FrameBody *next = frame_body(later, body->id);
        if (next == NULL)
            continue;
        body->position = glms_vec3_lerp(body->position, next->position, fraction);
        body->velocity = glms_vec3_lerp(body->velocity, next->velocity, fraction);
        body->spin = glms_vec3_lerp(body->spin, next->spin, fraction);
        interpolate_orientation(body, next->orientation, fraction);
        if (body->shape == FRAME_SOFT && next->shape == FRAME_SOFT && next->model == body->model)
            interpolate_particles(frame, body, body_particles(later, next), fraction);
    }
    frame_fit_boxes(frame);
    /* Links and marks have no ids, so they are paired up by their order. If their number changes, they
     * cannot be paired, and they stay where they are until the next sample. */
    for (size_t i = 0; frame->links.count == later->links.count && i < frame->links.count; i++) {
        FrameLink *link = &frame->links.items[i];
        link->from = glms_vec3_lerp(link->from, later->links.items[i].from, fraction);
        link->to = glms_vec3_lerp(link->to, later->links.items[i].to, fraction);
        link->axis = glms_vec3_normalize(glms_vec3_lerp(link->axis, later->links.items[i].axis, fraction));
        link->tension = glm_lerp(link->tension, later->links.items[i].tension, fraction);
    }
    for (size_t i = 0; frame->marks.count == later->marks.count && i < frame->marks.count; i++) {
        FrameMark *mark = &frame->marks.items[i];
        mark->from = glms_vec3_lerp(mark->from, later->marks.items[i].from, fraction);
        mark->to = glms_vec3_lerp(mark->to, later->marks.items[i].to, fraction);
    }
}

void reference_frame(const Reference *reference, double time, Frame *frame)
{
    if (reference->samples.count == 0) {
        frame_free(frame);
        return;
    }
    time = fmax(0, fmin(time, reference_duration(reference)));
    const Frame *sample = reference_sample_at(reference, time);
    if (sample != NULL) {
        frame_copy(frame, sample);
        return;
    }
    const double position = time / reference->seconds_per_sample; /* in samples */
    const Frame *earlier = &reference->samples.items[(size_t)position];
    frame_copy(frame, earlier);
    interpolate_frame(frame, earlier + 1, (float)(position - floor(position)));
    frame->time = time;
    frame->step = (int)lround(position * reference->steps_per_sample);
}
