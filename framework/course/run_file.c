/* The layout of a recorded scene: a line of text with the format and a checksum, then packed rows. */
#include "course/run_file.h"

#include "base/random.h"
#include "course/codec.h"
#include "host/scenes/run_files.h"
#include "platform/files.h"

#include <cglm/quat.h>
#include <inttypes.h>

static const char MAGIC[] = "hooke run ";

enum {
    RUN_FORMAT = 1,
    MAX_ITEMS = 1 << 18, /* of each kind in a frame */
    FIRST_SHEET_WITH_ROTATION = 3,
};

/* What is rounded to what. Only lengths and turns are compared; the rest is drawn or plotted. */
static const double LENGTH = 1e-4; /* m */
static const double TURN = 2e-5;   /* of a quaternion's parts: 0.1 mm at 2.5 m from the centre */
static const double SPEED = 2e-3;  /* m/s and rad/s */
static const double FORCE = 0.02;  /* N */
static const double TOTAL = 1e-4;  /* J and kg m/s */

Path run_file_path(const Course *course, int number)
{
    return path_of("%s/recorded/scenes/%02d.run", course->root.text, number);
}

static void code_scene(Codec *codec, Scene *scene)
{
    code_bits(codec, &scene->source_hash);
    code_int(codec, &scene->number);
    code_int(codec, &scene->sheet);
    code_string(codec, scene->title, sizeof scene->title);
    code_string(codec, scene->look_for, sizeof scene->look_for);
    for (size_t i = 0; i < 3; i++) {
        code_exact(codec, &scene->camera.eye.raw[i]);
        code_exact(codec, &scene->camera.target.raw[i]);
    }
    code_exact(codec, &scene->picture_time);
    code_exact(codec, &scene->duration);
    code_exact(codec, &scene->comparison.tolerance);
    code_exact(codec, &scene->comparison.horizon);
    scene->comparison.summary_only = code_count(codec, scene->comparison.summary_only, 1);
}

static void code_body(Codec *codec, FrameBody *body, int sheet)
{
    code_rounded(codec, body->position.raw, 3, LENGTH);
    code_rounded(codec, body->velocity.raw, 3, SPEED);
    versor turn = {body->orientation.x, body->orientation.y, body->orientation.z, body->orientation.w};
    code_rounded(codec, turn, 4, TURN);
    code_rounded(codec, body->spin.raw, 3, SPEED);
    body->asleep = code_count(codec, body->asleep, 1);
    code_int(codec, &body->id);
    code_string(codec, body->name, sizeof body->name);
    body->shape = (FrameShape)code_count(codec, body->shape, FRAME_PLANE);
    body->colour = (int)code_count(codec, (size_t)body->colour, INT32_MAX);
    code_exact(codec, &body->mass);
    for (size_t i = 0; i < 3; i++)
        code_exact(codec, &body->size.raw[i]);
    if (!codec->reading)
        return;
    glm_quat_normalize(turn);
    body->orientation = (HkQuat){turn[0], turn[1], turn[2], turn[3]};
    body->rotation = glms_mat3_identity();
    if (sheet >= FIRST_SHEET_WITH_ROTATION)
        glm_quat_mat3(turn, body->rotation.raw);
}

/* An end that is a body's centre is stored as that body's place in the list, which does not change. */
static void code_link_end(Codec *codec, const Frame *frame, vec3s *end)
{
    size_t place = 0;
    for (size_t i = 0; !codec->reading && place == 0 && i < frame->bodies.count; i++)
        if (glms_vec3_eqv(frame->bodies.items[i].position, *end))
            place = i + 1;
    place = code_count(codec, place, frame->bodies.count);
    vec3s point = place == 0 ? *end : glms_vec3_zero();
    code_rounded(codec, point.raw, 3, LENGTH);
    if (codec->reading)
        *end = place == 0 ? point : frame->bodies.items[place - 1].position;
}

/* Reading makes a list of that many items, all zeros. */
#define CODE_LENGTH(codec, list)                                               \
    do {                                                                       \
        const size_t length = code_count(codec, (list)->count, MAX_ITEMS);     \
        if ((codec)->reading) {                                                \
            (list)->count = length;                                            \
            (list)->capacity = (list)->count + 1;                              \
            (list)->items = allocate((list)->capacity, sizeof *(list)->items); \
        }                                                                      \
    } while (0)

static void code_frame(Codec *codec, Frame *frame, int sheet)
{
    codec_next_row(codec);
    code_rounded(codec, &frame->energy, 1, TOTAL);
    code_rounded(codec, frame->momentum.raw, 3, TOTAL);
    CODE_LENGTH(codec, &frame->bodies);
    for (size_t i = 0; i < frame->bodies.count; i++)
        code_body(codec, &frame->bodies.items[i], sheet);
    CODE_LENGTH(codec, &frame->links);
    for (size_t i = 0; i < frame->links.count; i++) {
        FrameLink *link = &frame->links.items[i];
        link->kind = (FrameLinkKind)code_count(codec, link->kind, FRAME_ROD);
        code_link_end(codec, frame, &link->from);
        code_link_end(codec, frame, &link->to);
        code_exact(codec, &link->rest_length);
        code_rounded(codec, &link->tension, 1, FORCE);
    }
    CODE_LENGTH(codec, &frame->marks);
    for (size_t i = 0; i < frame->marks.count; i++) {
        FrameMark *mark = &frame->marks.items[i];
        mark->kind = (FrameMarkKind)code_count(codec, mark->kind, FRAME_LABEL);
        code_rounded(codec, mark->from.raw, 3, 10 * LENGTH);
        code_rounded(codec, mark->to.raw, 3, 10 * LENGTH);
        code_string(codec, mark->text, sizeof mark->text);
    }
}

static void code_reference(Codec *codec, Reference *reference, int sheet)
{
    reference->steps_per_sample = (int)code_count(codec, (size_t)reference->steps_per_sample, 1000);
    float dt = reference->steps_per_sample > 0
                   ? (float)(reference->seconds_per_sample / reference->steps_per_sample)
                   : 0;
    code_exact(codec, &dt);
    reference->seconds_per_sample = reference->steps_per_sample * (double)dt;
    CODE_LENGTH(codec, &reference->samples);
    codec_next_table(codec);
    for (size_t i = 0; i < reference->samples.count; i++) {
        Frame *sample = &reference->samples.items[i];
        code_frame(codec, sample, sheet);
        sample->step = (int)i * reference->steps_per_sample;
        sample->time = (double)i * reference->seconds_per_sample;
    }
    if (reference->samples.count > 0 && !(reference->seconds_per_sample > 0))
        codec->damaged = true;
}

static Path first_line(const Text *rows)
{
    return path_of("%s%d %016" PRIx64 "\n", MAGIC, RUN_FORMAT, hash_bytes(0, rows->chars, rows->length));
}

bool run_file_write(const char *path, const Scene *scene, const Reference *reference, Problem *problem)
{
    /* Writing changes no value, but shares its calls with reading, which does. */
    Scene scene_copy = *scene;
    Reference reference_copy = *reference;
    Codec codec = {0};
    code_scene(&codec, &scene_copy);
    code_reference(&codec, &reference_copy, scene->sheet);
    codec_finish(&codec);
    Text file = {0};
    text_add(&file, first_line(&codec.bytes).text);
    text_add_bytes(&file, codec.bytes.chars, codec.bytes.length);
    const bool written =
        (!codec.damaged || FAIL(problem, "scene %d is too large to record. Shorten it.", scene->number)) &&
        folder_make(path_folder(path).text, problem) && file_write_text(path, &file, problem);
    text_free(&file);
    codec_free(&codec);
    return written;
}

static bool is_damaged(const char *path, Problem *problem)
{
    return FAIL(
        problem,
        "%s is damaged. Delete it and run `make`, or in a student's copy restore it from the handout.",
        path_for_user(path).text);
}

static bool read_rows(const char *path, Text *rows, Problem *problem)
{
    Text file = {0};
    bool good = file_read(path, &file, problem);
    const char *line = text_string(&file);
    const size_t length = strcspn(line, "\n");
    if (length < file.length)
        text_add_bytes(rows, line + length + 1, file.length - length - 1);
    if (good && string_starts_with(line, MAGIC) && strtol(line + strlen(MAGIC), NULL, 10) > RUN_FORMAT)
        good = FAIL(problem, "%s was recorded by a newer Hooke. Use that one, or record it anew with `make`.",
                    path_for_user(path).text);
    good = good && (string_starts_with(line, first_line(rows).text) || is_damaged(path, problem));
    text_free(&file);
    return good;
}

bool run_file_read(const char *path, Scene *scene, Reference *reference, Problem *problem)
{
    Codec codec = {.reading = true};
    Scene stored = *scene;
    Reference samples = {0};
    bool good = read_rows(path, &codec.bytes, problem);
    if (good)
        code_scene(&codec, &stored);
    if (good && !codec.damaged &&
        (stored.source_hash != scene->source_hash || stored.number != scene->number))
        good =
            FAIL(problem,
                 "%s was edited after its reference was recorded. Undo the edit; or, with the solutions at "
                 "hand, run `make`.",
                 path_for_user(scene->file.text).text);
    if (good && reference != NULL)
        code_reference(&codec, &samples, stored.sheet);
    good = good && (!codec.damaged || is_damaged(path, problem));
    codec_free(&codec);
    if (!good) {
        reference_free(&samples);
        return false;
    }
    stored.broken = false;
    *scene = stored;
    if (reference != NULL)
        *reference = samples;
    return true;
}
