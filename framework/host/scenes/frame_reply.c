/* A student's code can write anything into a reply, so each part that could crash its reader is checked. */
#include "host/scenes/frame_reply.h"

#include "course/geometry/body_geometry.h"

/* Enums and bools are read as raw bytes, because reading an invalid one as its own type is undefined. */
static bool enum_is_at_most(const void *kind, unsigned highest)
{
    unsigned number = 0;
    memcpy(&number, kind, sizeof number);
    return number <= highest;
}

static void normalise_bool(bool *flag)
{
    *flag = *(const unsigned char *)flag != 0;
}

static void make_printable(char *text, size_t size)
{
    size_t plain = 0;
    while (plain + 1 < size && text[plain] >= ' ' && text[plain] <= '~')
        plain++;
    if (text[plain] != '\0')
        copy_printable(text, size, text);
}

static bool validate_frame(Frame *frame)
{
    bool good = true;
    FOR_EACH (FrameBody, body, &frame->bodies) {
        good = good && enum_is_at_most(&body->shape, FRAME_SOFT) && body->colour >= 0;
        normalise_bool(&body->asleep);
        make_printable(body->name, sizeof body->name);
    }
    FOR_EACH (const FrameLink, link, &frame->links)
        good = good && enum_is_at_most(&link->kind, FRAME_WELD);
    FOR_EACH (FrameMark, mark, &frame->marks) {
        good = good && enum_is_at_most(&mark->kind, FRAME_LABEL);
        make_printable(mark->text, sizeof mark->text);
    }
    FOR_EACH (FrameText, line, &frame->texts) {
        good = good && enum_is_at_most(&line->place, HK_BOTTOM);
        make_printable(line->text, sizeof line->text);
    }
    normalise_bool(&frame->display.is_game);
    normalise_bool(&frame->display.plain_bodies);
    normalise_bool(&frame->display.has_camera);
    return good;
}

static bool attach_models(Frame *frame, ModelSet *models)
{
    model_set_free(&frame->models);
    FOR_EACH (const FrameBody, body, &frame->bodies) {
        if (!shape_has_model(body->shape))
            continue;
        Model *model = model_set_find(models, body->model);
        if (model == NULL)
            return false;
        model_set_add(&frame->models, model);
    }
    if (!frame_has_its_particles(frame))
        return false;
    frame_fit_boxes(frame);
    model_set_copy(models, &frame->models);
    return true;
}

#define TAKE_LIST(list, how_many, bytes) \
    (LIST_ASSIGN(list, bytes, how_many), (bytes) += (how_many) * sizeof *(list)->items)

bool frame_from_reply(const Reply *reply, ModelSet *models, Frame *frame, HkSettings *settings)
{
    FrameHead head;
    if (reply->size < sizeof head)
        return false;
    memcpy(&head, reply->bytes, sizeof head);
    const uint64_t size =
        sizeof head + (uint64_t)head.bodies * sizeof(FrameBody) + (uint64_t)head.links * sizeof(FrameLink) +
        (uint64_t)head.contacts * sizeof(FrameContact) + (uint64_t)head.marks * sizeof(FrameMark) +
        (uint64_t)head.texts * sizeof(FrameText) + (uint64_t)head.particles * sizeof(vec3s);
    if (size != reply->size || !(head.time >= 0 && head.time < 1e9) ||
        !(head.settings.dt >= 1e-7F && head.settings.dt < 1e3F))
        return false;

    normalise_bool(&head.settings.warm_starting);
    normalise_bool(&head.settings.explicit_euler);
    normalise_bool(&head.settings.sleeping);
    *settings = head.settings;
    frame->step = head.step;
    frame->time = head.time;
    frame->energy = head.energy;
    frame->momentum = head.momentum;
    frame->display = head.display;
    const char *bytes = reply->bytes + sizeof head;
    TAKE_LIST(&frame->bodies, head.bodies, bytes);
    TAKE_LIST(&frame->links, head.links, bytes);
    TAKE_LIST(&frame->contacts, head.contacts, bytes);
    TAKE_LIST(&frame->marks, head.marks, bytes);
    TAKE_LIST(&frame->texts, head.texts, bytes);
    TAKE_LIST(&frame->particles, head.particles, bytes);
    return validate_frame(frame) && attach_models(frame, models);
}

bool model_from_reply(const Reply *reply, ModelSet *models)
{
    ModelHead head;
    /* The set may hold the last frame's models, and as many again for the next. */
    if (reply->size < sizeof head || models->list.count >= 2 * (size_t)MAX_MODELS_IN_FRAME ||
        models->bytes + reply->size > 2 * (size_t)MAX_MODEL_BYTES)
        return false;
    memcpy(&head, reply->bytes, sizeof head);
    if (reply->size != sizeof head + (uint64_t)head.pieces * sizeof(Piece) +
                           (uint64_t)head.vertices * sizeof(vec3s) +
                           (uint64_t)head.triangles * sizeof(Triangle) + (uint64_t)head.edges * sizeof(Edge))
        return false;

    Geometry geometry = {.particle_radius = head.particle_radius};
    const char *bytes = reply->bytes + sizeof head;
    TAKE_LIST(&geometry.pieces, head.pieces, bytes);
    TAKE_LIST(&geometry.vertices, head.vertices, bytes);
    TAKE_LIST(&geometry.triangles, head.triangles, bytes);
    LIST_ASSIGN(&geometry.edges, bytes, head.edges);
    Model *model = model_new(&geometry);
    if (model == NULL)
        return false;
    model_set_add(models, model);
    model_release(model);
    return true;
}

bool phase_from_reply(const Reply *reply, ModelSet *models, StepRecord *record)
{
    Frame frame = {0};
    FrameHead head = {.phase = -1};
    if (frame_from_reply(reply, models, &frame, &(HkSettings){0}))
        memcpy(&head, reply->bytes, sizeof head);
    if (head.phase < 0 || head.phase >= PHASE_KIND_COUNT || record->phases.count == MAX_PHASES) {
        frame_free(&frame);
        return false;
    }
    step_record_add_phase(record, (PhaseKind)head.phase, head.substep, frame);
    return true;
}

bool hook_call_from_reply(const Reply *reply, StepRecord *record)
{
    HookCall call;
    if (reply->size != sizeof call || record->calls.count == MAX_HOOK_CALLS)
        return false;
    memcpy(&call, reply->bytes, sizeof call);
    if (call.hook < 0 || call.hook >= HOOK_COUNT)
        return false;
    LIST_ADD(&record->calls, call);
    return true;
}

bool knobs_from_reply(const Reply *reply, Knobs *knobs)
{
    Knobs sent;
    if (reply->size != sizeof sent)
        return false;
    memcpy(&sent, reply->bytes, sizeof sent);
    if (sent.count < 0 || (size_t)sent.count > COUNT_OF(sent.items))
        return false;
    for (int i = 0; i < sent.count; i++) {
        if (!knob_is_valid(&sent.items[i]))
            return false;
        make_printable(sent.items[i].unit, sizeof sent.items[i].unit);
    }
    *knobs = sent;
    return true;
}
