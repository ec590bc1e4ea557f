/* The layout of a stored run: a line with the format's version, the models, and then a delta-encoded table
 * with a row for each sample (see base/serialiser.h). Version 1 has no models, particles or joints.
 *
 * A reference's run file will not do, because it makes each rotation matrix anew from the quaternion. Here
 * the matrix must stay as the student's hook made it. */
#include "grading/scenes/scene_run.h"

#include "course/geometry/stored_geometry.h"

static const char FIRST_LINE[] = "hooke scene run 2\n", FIRST_LINE_OF_VERSION_1[] = "hooke scene run 1\n";
static const float MAX_NUMBER = 1e6F; /* keeps the arithmetic exact in JavaScript */

enum {
    MAX_ITEMS = 1 << 18
};

void scene_run_free(SceneRun *run)
{
    FOR_EACH (Frame, sample, &run->samples)
        frame_free(sample);
    LIST_FREE(&run->samples);
    *run = (SceneRun){0};
}

static void serialise_numbers(Serialiser *serialiser, float *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        float number = fmaxf(-MAX_NUMBER, fminf(numbers[i], MAX_NUMBER));
        serialise_rounded(serialiser, serialiser->reading ? &numbers[i] : &number, 1, SCENE_RUN_UNIT);
    }
}

static void serialise_body(Serialiser *serialiser, FrameBody *body, int version)
{
    serialise_numbers(serialiser, body->position.raw, 3);
    for (size_t column = 0; column < 3; column++)
        serialise_numbers(serialiser, body->rotation.raw[column], 3);
    serialise_numbers(serialiser, body->size.raw, 3);
    serialise_int(serialiser, &body->id);
    body->shape =
        (FrameShape)serialise_count(serialiser, body->shape, version >= 2 ? FRAME_SOFT : FRAME_PLANE);
    body->colour = (int)serialise_count(serialiser, (size_t)body->colour, INT32_MAX);
    serialise_bool(serialiser, &body->asleep);
    bool can_move = body->mass != 0;
    serialise_bool(serialiser, &can_move);
    if (serialiser->reading)
        body->mass = can_move ? 1 : 0;
}

static void serialise_link(Serialiser *serialiser, FrameLink *link)
{
    link->kind = (FrameLinkKind)serialise_count(serialiser, link->kind, FRAME_WELD);
    serialise_numbers(serialiser, &link->rest_length, 1);
    serialise_numbers(serialiser, link->from.raw, 3);
    serialise_numbers(serialiser, link->to.raw, 3);
    if (!link_is_joint(link))
        return;
    serialise_numbers(serialiser, link->axis.raw, 3);
    serialise_int(serialiser, &link->body_a);
    serialise_int(serialiser, &link->body_b);
}

static void serialise_mark(Serialiser *serialiser, FrameMark *mark)
{
    mark->kind = (FrameMarkKind)serialise_count(serialiser, mark->kind, FRAME_LABEL);
    serialise_numbers(serialiser, mark->from.raw, 3);
    if (mark->kind == FRAME_LABEL)
        serialise_char_array(serialiser, mark->text, sizeof mark->text);
    else
        serialise_numbers(serialiser, mark->to.raw, 3);
}

static bool serialise_run(Serialiser serialiser, SceneRun *run, int version)
{
    StoredGeometry geometry = {.particle_unit = SCENE_RUN_UNIT};
    SERIALISE_LENGTH(&serialiser, &run->samples, MAX_ITEMS);
    if (version >= 2)
        serialise_models(&serialiser, &geometry, run->samples.items, run->samples.count);
    serialiser_start_table(&serialiser);
    FOR_EACH (Frame, sample, &run->samples) {
        serialiser_start_row(&serialiser);
        SERIALISE_LENGTH(&serialiser, &sample->bodies, MAX_ITEMS);
        FOR_EACH (FrameBody, body, &sample->bodies)
            serialise_body(&serialiser, body, version);
        SERIALISE_LENGTH(&serialiser, &sample->links, MAX_ITEMS);
        FOR_EACH (FrameLink, link, &sample->links)
            serialise_link(&serialiser, link);
        SERIALISE_LENGTH(&serialiser, &sample->marks, MAX_ITEMS);
        FOR_EACH (FrameMark, mark, &sample->marks)
            serialise_mark(&serialiser, mark);
        if (version >= 2)
            serialise_geometry(&serialiser, &geometry, sample);
    }
    stored_geometry_free(&geometry);
    return serialiser_finish(&serialiser);
}

void scene_run_encode(const SceneRun *run, Text *bytes)
{
    SceneRun copy = {.samples = run->samples};
    text_add(bytes, FIRST_LINE);
    serialise_run(serialiser_for_writing(SERIAL_DELTA, bytes), &copy, 2);
}

bool scene_run_decode(SceneRun *run, const Text *bytes)
{
    const size_t start = strlen(FIRST_LINE);
    *run = (SceneRun){0};
    const int version = string_starts_with(text_string(bytes), FIRST_LINE)                ? 2
                        : string_starts_with(text_string(bytes), FIRST_LINE_OF_VERSION_1) ? 1
                                                                                          : 0;
    const bool decoded =
        version > 0 &&
        serialise_run(serialiser_for_reading(SERIAL_DELTA, bytes->chars + start, bytes->length - start), run,
                      version);
    if (!decoded)
        scene_run_free(run);
    return decoded;
}
