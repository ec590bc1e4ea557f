/* Copying, searching and testing frames. */
#include "course/frame.h"

void frame_copy(Frame *copy, const Frame *frame)
{
    if (copy == frame)
        return;
    copy->step = frame->step;
    copy->time = frame->time;
    copy->energy = frame->energy;
    copy->momentum = frame->momentum;
    LIST_ASSIGN(&copy->bodies, frame->bodies.items, frame->bodies.count);
    LIST_ASSIGN(&copy->links, frame->links.items, frame->links.count);
    LIST_ASSIGN(&copy->contacts, frame->contacts.items, frame->contacts.count);
    LIST_ASSIGN(&copy->marks, frame->marks.items, frame->marks.count);
    LIST_ASSIGN(&copy->texts, frame->texts.items, frame->texts.count);
    if (frame->particles.count + copy->particles.count > 0)
        LIST_ASSIGN(&copy->particles, frame->particles.items, frame->particles.count);
    model_set_copy(&copy->models, &frame->models);
    copy->display = frame->display;
}

void frame_free(Frame *frame)
{
    LIST_FREE(&frame->bodies);
    LIST_FREE(&frame->links);
    LIST_FREE(&frame->contacts);
    LIST_FREE(&frame->marks);
    LIST_FREE(&frame->texts);
    LIST_FREE(&frame->particles);
    model_set_free(&frame->models);
    *frame = (Frame){0};
}

const FrameBody *frame_body(const Frame *frame, int id)
{
    /* Ids count up from 1, so unless a body has been freed there is no need to search. */
    if (id >= 1 && (size_t)id <= frame->bodies.count && frame->bodies.items[id - 1].id == id)
        return &frame->bodies.items[id - 1];
    FOR_EACH (const FrameBody, body, &frame->bodies)
        if (body->id == id)
            return body;
    return NULL;
}

int link_other_end(const FrameLink *link, int body)
{
    return link->body_a == body ? link->body_b : link->body_b == body ? link->body_a : 0;
}

bool link_is_joint(const FrameLink *link)
{
    return link->kind >= FRAME_BALL_JOINT;
}

static bool are_finite(const float *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!isfinite(numbers[i]))
            return false;
    return true;
}

bool body_is_finite(const FrameBody *body)
{
    const HkQuat q = body->orientation;
    return are_finite(body->position.raw, 3) && are_finite(body->velocity.raw, 3) &&
           are_finite(body->spin.raw, 3) && isfinite(q.x + q.y + q.z + q.w) &&
           are_finite(body->rotation.raw[0], 3) && are_finite(body->rotation.raw[1], 3) &&
           are_finite(body->rotation.raw[2], 3);
}

bool frame_is_finite(const Frame *frame)
{
    FOR_EACH (const FrameBody, body, &frame->bodies)
        if (!body_is_finite(body))
            return false;
    return true;
}
