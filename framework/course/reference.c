/* Loading a reference, and the moments between its samples. */
#include "course/reference.h"

#include "course/run_file.h"
#include "host/scenes/run_files.h"
#include "platform/files.h"

#include <cglm/quat.h>

bool reference_load(Reference *reference, const Course *course, const Scene *scene, Problem *problem)
{
    *reference = (Reference){0};
    if (scene->comparison.horizon <= 0)
        return FAIL(problem, "scene %d has no reference.", scene->number);
    const Path path = run_file_path(course, scene->number);
    Scene described = *scene;
    if (file_exists(path.text) && !run_file_read(path.text, &described, reference, problem))
        return false;
    return reference->samples.count > 0 ||
           FAIL(problem,
                "no reference is recorded for scene %d. With the solutions at hand, `make` records one.",
                scene->number);
}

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

const Frame *reference_sample_at(const Reference *reference, double time)
{
    static const double SAME_MOMENT = 1e-5; /* s */
    const double place = round(time / reference->seconds_per_sample);
    if (!(place >= 0 && place < (double)reference->samples.count))
        return NULL;
    const Frame *sample = &reference->samples.items[(size_t)place];
    return fabs(sample->time - time) < SAME_MOMENT ? sample : NULL;
}

static void blend_turn(FrameBody *body, HkQuat later, float fraction)
{
    const HkQuat now = body->orientation;
    versor turn = {now.x, now.y, now.z, now.w};
    versor target = {later.x, later.y, later.z, later.w};
    /* Also keeps the identity matrix of the sheets that have no rotation yet. */
    if (glm_vec4_eqv(turn, target))
        return;
    if (glm_vec4_dot(turn, target) < 0)
        glm_vec4_negate(target);
    glm_vec4_lerp(turn, target, fraction, turn);
    glm_quat_normalize(turn);
    body->orientation = (HkQuat){turn[0], turn[1], turn[2], turn[3]};
    glm_quat_mat3(turn, body->rotation.raw);
}

static void blend(Frame *frame, const Frame *later, float fraction)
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
        blend_turn(body, next->orientation, fraction);
    }
    /* Links and marks have no ids. Where their number changes, they stay until the next sample. */
    for (size_t i = 0; frame->links.count == later->links.count && i < frame->links.count; i++) {
        FrameLink *link = &frame->links.items[i];
        link->from = glms_vec3_lerp(link->from, later->links.items[i].from, fraction);
        link->to = glms_vec3_lerp(link->to, later->links.items[i].to, fraction);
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
    const double place = time / reference->seconds_per_sample;
    const Frame *earlier = &reference->samples.items[(size_t)place];
    frame_copy(frame, earlier);
    blend(frame, earlier + 1, (float)(place - floor(place)));
    frame->time = time;
    frame->step = (int)lround(place * reference->steps_per_sample);
}
