/* A student's code can write anything into a reply, so each part that could crash its reader is checked. */
#include "host/scenes/frame_reply.h"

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
        good = good && enum_is_at_most(&body->shape, FRAME_PLANE) && body->colour >= 0;
        normalise_bool(&body->asleep);
        make_printable(body->name, sizeof body->name);
    }
    FOR_EACH (const FrameLink, link, &frame->links)
        good = good && enum_is_at_most(&link->kind, FRAME_ROD);
    FOR_EACH (FrameMark, mark, &frame->marks) {
        good = good && enum_is_at_most(&mark->kind, FRAME_LABEL);
        make_printable(mark->text, sizeof mark->text);
    }
    return good;
}

#define TAKE_LIST(list, how_many, bytes) \
    (LIST_ASSIGN(list, bytes, how_many), (bytes) += (how_many) * sizeof *(list)->items)

bool frame_from_reply(const Reply *reply, Frame *frame, HkSettings *settings)
{
    FrameHead head;
    if (reply->size < sizeof head)
        return false;
    memcpy(&head, reply->bytes, sizeof head);
    const uint64_t size =
        sizeof head + (uint64_t)head.bodies * sizeof(FrameBody) + (uint64_t)head.links * sizeof(FrameLink) +
        (uint64_t)head.contacts * sizeof(FrameContact) + (uint64_t)head.marks * sizeof(FrameMark);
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
    const char *bytes = reply->bytes + sizeof head;
    TAKE_LIST(&frame->bodies, head.bodies, bytes);
    TAKE_LIST(&frame->links, head.links, bytes);
    TAKE_LIST(&frame->contacts, head.contacts, bytes);
    TAKE_LIST(&frame->marks, head.marks, bytes);
    return validate_frame(frame);
}
