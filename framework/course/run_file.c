/* The layout of a run file.
 *
 * The first line is text, with the format's version and a checksum of the rest. The rest is delta encoded
 * (see base/serialiser.h): first the scene's description, then its models, and then a table with one row for
 * each sample. Format 1 has no models, particles or joints. */
#include "course/run_file.h"

#include "base/random.h"
#include "course/geometry/stored_geometry.h"

#include <cglm/quat.h>
#include <inttypes.h>

static const char MAGIC[] = "hooke run ";

enum {
    RUN_FORMAT = 2,
    MAX_ITEMS = 1 << 18, /* the most samples in a run, and the most bodies, links or marks in a sample */
    MAX_STEPS_PER_SAMPLE = 1000,
    FEW_PARTICLES = 200,
    FIRST_SHEET_WITH_QUATERNIONS = 3,
};

/* Each quantity is rounded to a multiple of its unit. Only positions and orientations are compared with a
 * student's run. The rest is just drawn or plotted, so it can be coarser. */
static const double LENGTH_UNIT = 1e-4;     /* m */
static const double QUATERNION_UNIT = 2e-5; /* moves a point 2.5 m from the centre by 0.1 mm */
static const double SPEED_UNIT = 2e-3;      /* m/s, and rad/s for a spin */
static const double AXIS_UNIT = 2e-3;       /* of a joint's axis, which has length 1 */
static const double FORCE_UNIT = 0.02;      /* N */
static const double TOTALS_UNIT = 1e-4;     /* J for the energy, and kg m/s for the momentum */

static void serialise_scene(Serialiser *serialiser, Scene *scene, int format)
{
    serialise_uint64(serialiser, &scene->source_hash);
    serialise_int(serialiser, &scene->number);
    serialise_int(serialiser, &scene->sheet);
    serialise_char_array(serialiser, scene->title, sizeof scene->title);
    serialise_char_array(serialiser, scene->look_for, sizeof scene->look_for);
    for (size_t i = 0; i < 3; i++) {
        serialise_float(serialiser, &scene->camera.eye.raw[i]);
        serialise_float(serialiser, &scene->camera.target.raw[i]);
    }
    serialise_float(serialiser, &scene->picture_time);
    serialise_float(serialiser, &scene->duration);
    serialise_float(serialiser, &scene->comparison.tolerance);
    serialise_float(serialiser, &scene->comparison.horizon);
    serialise_bool(serialiser, &scene->comparison.summary_only);
    if (format >= 2)
        serialise_uint64(serialiser, &scene->sheets_used);
    else
        scene->sheets_used = sheets_needed_for(scene->sheet);
}

/* The rotation matrix is not stored, but worked out again from the quaternion. */
static void serialise_orientation(Serialiser *serialiser, FrameBody *body, int sheet)
{
    versor q = {body->orientation.x, body->orientation.y, body->orientation.z, body->orientation.w};
    serialise_rounded(serialiser, q, 4, QUATERNION_UNIT);
    if (!serialiser->reading)
        return;
    glm_quat_normalize(q);
    body->orientation = (HkQuat){q[0], q[1], q[2], q[3]};
    body->rotation = glms_mat3_identity();
    if (sheet >= FIRST_SHEET_WITH_QUATERNIONS)
        glm_quat_mat3(q, body->rotation.raw);
}

static void serialise_body(Serialiser *serialiser, FrameBody *body, int sheet, int format)
{
    serialise_rounded(serialiser, body->position.raw, 3, LENGTH_UNIT);
    serialise_rounded(serialiser, body->velocity.raw, 3, SPEED_UNIT);
    serialise_orientation(serialiser, body, sheet);
    serialise_rounded(serialiser, body->spin.raw, 3, SPEED_UNIT);
    serialise_bool(serialiser, &body->asleep);
    serialise_int(serialiser, &body->id);
    serialise_char_array(serialiser, body->name, sizeof body->name);
    body->shape =
        (FrameShape)serialise_count(serialiser, body->shape, format >= 2 ? FRAME_SOFT : FRAME_PLANE);
    body->colour = (int)serialise_count(serialiser, (size_t)body->colour, INT32_MAX);
    serialise_float(serialiser, &body->mass);
    for (size_t i = 0; i < 3 && !shape_has_model(body->shape); i++)
        serialise_float(serialiser, &body->size.raw[i]);
}

/* Counts the frame's bodies from 1, and returns the first whose centre is at `point`, or 0 if none is. */
static size_t body_number_at(const Frame *frame, vec3s point)
{
    for (size_t i = 0; i < frame->bodies.count; i++)
        if (glms_vec3_eqv(frame->bodies.items[i].position, point))
            return i + 1;
    return 0;
}

/* An end at a body's centre is stored as that body's number. Unlike a position, the number is the same in
 * every sample, so it takes almost no room. */
static void serialise_link_end(Serialiser *serialiser, const Frame *frame, vec3s *end)
{
    size_t body_number = serialiser->reading ? 0 : body_number_at(frame, *end);
    body_number = serialise_count(serialiser, body_number, frame->bodies.count);
    vec3s point = body_number == 0 ? *end : glms_vec3_zero();
    serialise_rounded(serialiser, point.raw, 3, LENGTH_UNIT);
    if (serialiser->reading)
        *end = body_number == 0 ? point : frame->bodies.items[body_number - 1].position;
}

/* The second anchor is stored as its offset from the first, which is nearly always 0. */
static void serialise_joint(Serialiser *serialiser, FrameLink *joint)
{
    vec3s offset = glms_vec3_sub(joint->to, joint->from);
    serialise_rounded(serialiser, offset.raw, 3, 10 * LENGTH_UNIT);
    if (serialiser->reading)
        joint->to = glms_vec3_add(joint->from, offset);
    serialise_rounded(serialiser, joint->axis.raw, 3, AXIS_UNIT);
    serialise_int(serialiser, &joint->body_a);
    serialise_int(serialiser, &joint->body_b);
}

static void serialise_link(Serialiser *serialiser, const Frame *frame, FrameLink *link)
{
    link->kind = (FrameLinkKind)serialise_count(serialiser, link->kind, FRAME_WELD);
    serialise_link_end(serialiser, frame, &link->from);
    if (link_is_joint(link))
        serialise_joint(serialiser, link);
    else
        serialise_link_end(serialiser, frame, &link->to);
    serialise_float(serialiser, &link->rest_length);
    serialise_rounded(serialiser, &link->tension, 1, FORCE_UNIT);
}

static void serialise_mark(Serialiser *serialiser, FrameMark *mark)
{
    mark->kind = (FrameMarkKind)serialise_count(serialiser, mark->kind, FRAME_LABEL);
    serialise_rounded(serialiser, mark->from.raw, 3, 10 * LENGTH_UNIT);
    serialise_rounded(serialiser, mark->to.raw, 3, 10 * LENGTH_UNIT);
    serialise_char_array(serialiser, mark->text, sizeof mark->text);
}

static void serialise_sample(Serialiser *serialiser, Frame *sample, int sheet, int format)
{
    serialiser_start_row(serialiser);
    serialise_rounded(serialiser, &sample->energy, 1, TOTALS_UNIT);
    serialise_rounded(serialiser, sample->momentum.raw, 3, TOTALS_UNIT);
    SERIALISE_LENGTH(serialiser, &sample->bodies, MAX_ITEMS);
    FOR_EACH (FrameBody, body, &sample->bodies)
        serialise_body(serialiser, body, sheet, format);
    SERIALISE_LENGTH(serialiser, &sample->links, MAX_ITEMS);
    FOR_EACH (FrameLink, link, &sample->links)
        serialise_link(serialiser, sample, link);
    SERIALISE_LENGTH(serialiser, &sample->marks, MAX_ITEMS);
    FOR_EACH (FrameMark, mark, &sample->marks)
        serialise_mark(serialiser, mark);
}

/* A cloth has too many particles to keep them to 0.1 mm. They are rounded to a twentieth of the scene's
 * tolerance, which moves none of them by as much as 5% of that tolerance. The upper limit keeps the surface
 * smooth. */
static float particle_unit_for(const Scene *scene, const Reference *reference)
{
    const double max_unit = 1e-3; /* m */
    bool has_many = false;
    FOR_EACH (const Frame, sample, &reference->samples)
        has_many = has_many || sample->particles.count > FEW_PARTICLES;
    const double unit = has_many ? fmin((double)scene->comparison.tolerance / 20, max_unit) : 0;
    return (float)fmax(unit, LENGTH_UNIT);
}

static void serialise_samples(Serialiser *serialiser, Reference *reference, const Scene *scene, int format)
{
    StoredGeometry geometry = {0};
    if (format >= 2) {
        float unit = particle_unit_for(scene, reference);
        serialise_float(serialiser, &unit);
        geometry.particle_unit = (double)unit;
        serialise_models(serialiser, &geometry, reference->samples.items, reference->samples.count);
    }
    serialiser_start_table(serialiser);
    FOR_EACH (Frame, sample, &reference->samples) {
        serialise_sample(serialiser, sample, scene->sheet, format);
        if (format >= 2)
            serialise_geometry(serialiser, &geometry, sample);
    }
    stored_geometry_free(&geometry);
}

static void serialise_reference(Serialiser *serialiser, Reference *reference, const Scene *scene, int format)
{
    const int steps =
        (int)serialise_count(serialiser, (size_t)reference->steps_per_sample, MAX_STEPS_PER_SAMPLE);
    float dt = steps > 0 ? (float)(reference->seconds_per_sample / steps) : 0;
    serialise_float(serialiser, &dt);
    reference->steps_per_sample = steps;
    reference->seconds_per_sample = steps * (double)dt;

    SERIALISE_LENGTH(serialiser, &reference->samples, MAX_ITEMS);
    serialise_samples(serialiser, reference, scene, format);
    for (size_t i = 0; serialiser->reading && i < reference->samples.count; i++) {
        reference->samples.items[i].step = (int)i * steps;
        reference->samples.items[i].time = (double)i * reference->seconds_per_sample;
    }
    if (reference->samples.count > 0 && !(reference->seconds_per_sample > 0))
        serialiser->failed = true;
}

static void add_first_line(Text *text, int format, const char *contents, size_t length)
{
    text_printf(text, "%s%d %016" PRIx64 "\n", MAGIC, format, hash_bytes(0, contents, length));
}

bool run_file_encode(const Scene *scene, const Reference *reference, Text *bytes)
{
    /* The functions above can also read, so they take no const pointers. Give them copies. */
    Scene scene_copy = *scene;
    Reference reference_copy = *reference;

    Text contents = {0};
    Serialiser serialiser = serialiser_for_writing(SERIAL_DELTA, &contents);
    serialise_scene(&serialiser, &scene_copy, RUN_FORMAT);
    serialise_reference(&serialiser, &reference_copy, scene, RUN_FORMAT);
    const bool fits = serialiser_finish(&serialiser);

    add_first_line(bytes, RUN_FORMAT, contents.chars, contents.length);
    text_add_bytes(bytes, contents.chars, contents.length);
    text_free(&contents);
    return fits;
}

/* Checks the version and the checksum, and makes a serialiser for the contents that follow them. */
static RunFileStatus read_first_line(const Text *bytes, Serialiser *serialiser, int *format)
{
    const char *file = text_string(bytes);
    const long version = string_starts_with(file, MAGIC) ? strtol(file + strlen(MAGIC), NULL, 10) : 0;
    if (version > RUN_FORMAT)
        return RUN_FILE_TOO_NEW;
    const char *line_end = strchr(file, '\n');
    if (version < 1 || line_end == NULL)
        return RUN_FILE_DAMAGED;
    *format = (int)version;

    const char *contents = line_end + 1;
    const size_t length = bytes->length - (size_t)(contents - file);
    *serialiser = serialiser_for_reading(SERIAL_DELTA, contents, length);
    Text expected_line = {0};
    add_first_line(&expected_line, *format, contents, length);
    const bool is_intact = string_starts_with(file, expected_line.chars);
    text_free(&expected_line);
    return is_intact ? RUN_FILE_OK : RUN_FILE_DAMAGED;
}

RunFileStatus run_file_decode(const Text *bytes, Scene *scene, Reference *reference)
{
    Serialiser serialiser;
    int format = 0;
    const RunFileStatus status = read_first_line(bytes, &serialiser, &format);
    if (status != RUN_FILE_OK)
        return status;

    Scene stored_scene = *scene;
    Reference stored_reference = {0};
    serialise_scene(&serialiser, &stored_scene, format);
    const bool is_same_scene =
        stored_scene.source_hash == scene->source_hash && stored_scene.number == scene->number;
    if (is_same_scene && reference != NULL)
        serialise_reference(&serialiser, &stored_reference, &stored_scene, format);
    if (!serialiser_finish(&serialiser)) {
        reference_free(&stored_reference);
        return RUN_FILE_DAMAGED;
    }
    if (!is_same_scene)
        return RUN_FILE_SCENE_EDITED;

    *scene = stored_scene;
    scene->broken = false;
    if (reference != NULL)
        *reference = stored_reference;
    return RUN_FILE_OK;
}
