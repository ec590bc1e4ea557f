/* Collecting the world's bodies, links and contacts, and the scene's own sketch, into a Frame. */
#include "runner/snapshot.h"

#include "physics/inspect.h"
#include "runner/channel.h"
#include "runner/watchdog.h"

#include <stdio.h>

/* Wrong hooks can find a contact between every pair of bodies. Drawing more than this many contacts or marks
 * would only hide the bodies. */
enum {
    MAX_CONTACTS = 50000,
    MAX_MARKS = 20000
};

struct HkSketch {
    Frame *frame;
};

static void add_mark(HkSketch *sketch, FrameMarkKind kind, vec3s from, vec3s to, const char *text)
{
    FrameMark mark = {.kind = kind, .from = from, .to = to};
    snprintf(mark.text, sizeof mark.text, "%s", text != NULL ? text : "");
    if (sketch->frame->marks.count < MAX_MARKS)
        LIST_ADD(&sketch->frame->marks, mark);
}

void hk_sketch_line(HkSketch *sketch, vec3s from, vec3s to)
{
    add_mark(sketch, FRAME_LINE, from, to, NULL);
}

void hk_sketch_arrow(HkSketch *sketch, vec3s from, vec3s to)
{
    add_mark(sketch, FRAME_ARROW, from, to, NULL);
}

void hk_sketch_label(HkSketch *sketch, vec3s at, const char *text)
{
    add_mark(sketch, FRAME_LABEL, at, at, text);
}

static FrameBody frame_body_of(const HkBodyView *view)
{
    const HkShape *shape = &view->shape;
    FrameBody body = {.id = view->handle.id,
                      .colour = view->colour,
                      .mass = view->mass,
                      .asleep = view->asleep,
                      .position = view->state.position,
                      .orientation = view->state.orientation,
                      .rotation = view->state.rotation,
                      .velocity = view->state.velocity,
                      .spin = view->state.angular_velocity};
    _Static_assert(sizeof body.name == sizeof view->name, "a frame holds whole names");
    memcpy(body.name, view->name, sizeof body.name);
    /* There is no default case, so the compiler warns here when a kind of shape is added. */
    switch (shape->kind) {
    case HK_SPHERE:
        body.shape = FRAME_SPHERE;
        body.size = glms_vec3_broadcast(shape->radius);
        break;
    case HK_BOX:
        body.shape = FRAME_BOX;
        body.size = shape->half_size;
        break;
    case HK_PLANE:
        body.shape = FRAME_PLANE;
        body.size = glms_mat3_mulv(body.rotation, shape->normal);
        break;
    }
    return body;
}

static void copy_world(HkWorld *world, Frame *frame)
{
    static const FrameLinkKind link_kinds[] = {
        [HK_SPRING] = FRAME_SPRING, [HK_ROPE] = FRAME_ROPE, [HK_ROD] = FRAME_ROD};
    frame->bodies.count = frame->links.count = frame->contacts.count = frame->marks.count = 0;
    HkBodyView body;
    for (int cursor = 0; hk_inspect_next_body(world, &cursor, &body);)
        LIST_ADD(&frame->bodies, frame_body_of(&body));
    HkLinkView link;
    for (int cursor = 0; hk_inspect_next_link(world, &cursor, &link);)
        LIST_ADD(&frame->links,
                 (FrameLink){link_kinds[link.kind], link.end_a, link.end_b, link.length, link.tension});
    HkContactView contact;
    for (int cursor = 0;
         frame->contacts.count < MAX_CONTACTS && hk_inspect_next_contact(world, &cursor, &contact);)
        LIST_ADD(&frame->contacts,
                 (FrameContact){contact.point, contact.normal, contact.depth, contact.impulse});
}

#define BYTES_OF(list) ((list).count * sizeof *(list).items)

void snapshot_send(HkWorld *world, const HkScene *scene, int step)
{
    static Frame frame; /* kept from call to call, so that its lists are reused */
    watchdog_enter();
    copy_world(world, &frame);
    if (scene->sketch != NULL)
        scene->sketch(world, (float)hk_world_time(world), &(HkSketch){&frame});
    const HkTotals totals = hk_inspect_totals(world);
    watchdog_leave();

    const FrameHead head = {.time = hk_world_time(world),
                            .step = step,
                            .energy = (float)(totals.kinetic_energy + totals.potential_energy),
                            .momentum = totals.momentum,
                            .settings = hk_world_settings(world),
                            .bodies = (uint32_t)frame.bodies.count,
                            .links = (uint32_t)frame.links.count,
                            .contacts = (uint32_t)frame.contacts.count,
                            .marks = (uint32_t)frame.marks.count};
    channel_begin_reply(REPLY_FRAME, sizeof head + BYTES_OF(frame.bodies) + BYTES_OF(frame.links) +
                                         BYTES_OF(frame.contacts) + BYTES_OF(frame.marks));
    channel_add(&head, sizeof head);
    channel_add(frame.bodies.items, BYTES_OF(frame.bodies));
    channel_add(frame.links.items, BYTES_OF(frame.links));
    channel_add(frame.contacts.items, BYTES_OF(frame.contacts));
    channel_add(frame.marks.items, BYTES_OF(frame.marks));
}
