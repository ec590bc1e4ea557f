/* The jobs share their pictures through the run's scratch folder, where each is named after a hash of what it
 * shows. A frame is rounded before it is hashed and drawn, so it makes no difference which job comes first.
 */
#include "grading/scenes/student_pictures.h"

#include "base/random.h"
#include "checker/comparison.h"
#include "course/geometry/body_geometry.h"
#include "grading/pictures.h"
#include "platform/files.h"

#include <inttypes.h>

static bool marks_agree(const FrameMark *a, const FrameMark *b, float tolerance)
{
    return a->kind == b->kind && glms_vec3_distance(a->from, b->from) <= tolerance &&
           (a->kind == FRAME_LABEL ? string_is(a->text, b->text)
                                   : glms_vec3_distance(a->to, b->to) <= tolerance);
}

static bool looks_like(const Scene *scene, const Frame *frame, const Frame *reference)
{
    const float tolerance = scene->comparison.tolerance;
    bool alike = frame_distance(scene, frame, reference) <= (double)tolerance &&
                 frame->marks.count == reference->marks.count;
    for (size_t i = 0; alike && i < frame->marks.count; i++)
        alike = marks_agree(&frame->marks.items[i], &reference->marks.items[i], tolerance);
    return alike;
}

static void round_vector(vec3s *vector, float unit)
{
    for (size_t i = 0; i < 3; i++)
        vector->raw[i] = roundf(vector->raw[i] / unit) * unit;
}

/* A rope sags visibly with very little slack, so rounding its ends must not give it any. */
static void round_link(FrameLink *link, float unit)
{
    const float slack = fmaxf(0, link->rest_length - glms_vec3_distance(link->from, link->to));
    round_vector(&link->from, unit);
    round_vector(&link->to, unit);
    if (link->kind == FRAME_ROPE)
        link->rest_length = glms_vec3_distance(link->from, link->to) + roundf(slack / unit) * unit;
}

/* Moves nothing by more than a fraction of a pixel. */
static void round_frame(Frame *frame, const PicturedScene *pictured)
{
    const float unit = (float)camera_distance(pictured) / 2000; /* m */
    const float rotation_unit = 1.0F / 128;
    FOR_EACH (FrameBody, body, &frame->bodies) {
        round_vector(&body->position, unit);
        for (size_t i = 0; i < 3; i++)
            round_vector(&body->rotation.col[i], rotation_unit);
    }
    FOR_EACH (FrameLink, link, &frame->links) {
        round_link(link, unit);
        round_vector(&link->axis, rotation_unit);
    }
    /* Rounding the particles any further would make a surface look rough. */
    FOR_EACH (vec3s, particle, &frame->particles)
        round_vector(particle, (float)SCENE_RUN_UNIT);
    frame_fit_boxes(frame);
    FOR_EACH (FrameMark, mark, &frame->marks) {
        round_vector(&mark->from, unit);
        round_vector(&mark->to, unit);
    }
}

/* The hash starts from the fingerprint, which students cannot know, so nobody can aim for another's picture.
 */
static Path shared_path(const GradingSetup *setup, const PicturedScene *pictured, size_t sample, Frame *frame)
{
    Text bytes = {0};
    scene_run_encode(&(SceneRun){.samples = {frame, 1, 1}}, &bytes);
    const uint64_t hash = hash_bytes(setup->fingerprint, bytes.chars, bytes.length);
    text_free(&bytes);
    return path_of("%s/picture-%d-%zu-%016" PRIx64 ".png", setup->scratch.text, pictured->scene.number,
                   sample, hash);
}

static bool save_picture(const GradingSetup *setup, const PicturedScene *pictured, size_t sample,
                         const Frame *frame, const char *path, Problem *problem)
{
    const Frame *reference = &pictured->reference.samples.items[sample];
    if (sample == pictured->picture_sample && looks_like(&pictured->scene, frame, reference))
        return file_copy(path_of("%s/%s", setup->out.path.text, picture_name(pictured).text).text, path,
                         problem);
    Frame rounded = {0};
    frame_copy(&rounded, frame);
    round_frame(&rounded, pictured);
    const Path shared = shared_path(setup, pictured, sample, &rounded);
    const bool saved = (file_exists(shared.text) ||
                        picture_write(pictured, &(Moment){&rounded, reference}, shared.text, problem)) &&
                       file_copy(shared.text, path, problem);
    frame_free(&rounded);
    return saved;
}

bool save_student_pictures(const StudentResult *result, const PicturedScene *pictured, const SceneRun *run,
                           size_t sample, Problem *problem)
{
    const Path own = path_of("%s/%s", result->folder.text, picture_name(pictured).text);
    const Path reference = path_of("%s/%s", result->folder.text, reference_picture_name(pictured).text);
    return save_picture(result->setup, pictured, sample, &run->samples.items[sample], own.text, problem) &&
           (sample == pictured->picture_sample ||
            save_picture(result->setup, pictured, sample, &pictured->reference.samples.items[sample],
                         reference.text, problem));
}
