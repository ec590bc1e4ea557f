/* Collecting the world's bodies, links and contacts, and the scene's own sketch, into a Frame. */
#include "runner/scene/snapshot.h"

#include "physics/inspect.h"
#include "runner/channel.h"
#include "runner/watchdog.h"

#include <stdio.h>

/* Wrong hooks can find a contact between every pair of bodies. Drawing more than this many contacts or marks
 * would only hide the bodies. */
enum {
    MAX_CONTACTS = 50000,
    MAX_MARKS = 20000,
    MAX_TEXTS = 64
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

void hk_sketch_text(HkSketch *sketch, HkScreenPlace place, const char *text)
{
    FrameText line = {.place = (unsigned)place <= HK_BOTTOM ? place : HK_TOP_LEFT};
    snprintf(line.text, sizeof line.text, "%s", text != NULL ? text : "");
    if (sketch->frame->texts.count < MAX_TEXTS)
        LIST_ADD(&sketch->frame->texts, line);
}

void hk_sketch_camera(HkSketch *sketch, HkCamera camera)
{
    sketch->frame->display.has_camera = true;
    sketch->frame->display.camera = camera;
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
    case HK_CAPSULE:
    case HK_HULL:
    case HK_COMPOUND:
    case HK_MESH:
        break;
    }
    return body;
}

/* It is kept from call to call, so that its lists are reused and a phase can show the last sketch. */
static Frame frame;

static void copy_bodies(HkWorld *world)
{
    frame.bodies.count = 0;
    HkBodyView body;
    for (int cursor = 0; hk_inspect_next_body(world, &cursor, &body);)
        LIST_ADD(&frame.bodies, frame_body_of(&body));
}

static void copy_links(const HkWorld *world, bool from_solver)
{
    static const FrameLinkKind kinds[] = {
        [HK_SPRING] = FRAME_SPRING, [HK_ROPE] = FRAME_ROPE, [HK_ROD] = FRAME_ROD, [HK_WELD] = FRAME_ROD};
    frame.links.count = 0;
    HkLinkView link;
    for (int cursor = 0; hk_inspect_next_link(world, &cursor, &link);) {
        if (from_solver && link.kind != HK_SPRING)
            link.tension = hk_inspect_solver_tension(world, link.id);
        LIST_ADD(&frame.links, (FrameLink){kinds[link.kind], link.end_a, link.end_b, link.length,
                                           link.tension, link.body_a, link.body_b});
    }
}

static void copy_contacts(const HkWorld *world, bool (*next)(const HkWorld *, int *, HkContactView *))
{
    frame.contacts.count = 0;
    HkContactView contact;
    for (int cursor = 0; frame.contacts.count < MAX_CONTACTS && next(world, &cursor, &contact);)
        LIST_ADD(&frame.contacts,
                 (FrameContact){contact.point, contact.normal, contact.depth, contact.impulse});
}

static void copy_totals(const HkWorld *world)
{
    const HkTotals totals = hk_inspect_totals(world);
    frame.energy = (float)(totals.kinetic_energy + totals.potential_energy);
    frame.momentum = totals.momentum;
}

#define BYTES_OF(list) ((list).count * sizeof *(list).items)

static void send_frame(MessageKind kind, HkSettings settings, PhaseKind phase, float substep)
{
    const FrameHead head = {.time = frame.time,
                            .step = frame.step,
                            .energy = frame.energy,
                            .momentum = frame.momentum,
                            .settings = settings,
                            .display = frame.display,
                            .phase = (int)phase,
                            .substep = substep,
                            .bodies = (uint32_t)frame.bodies.count,
                            .links = (uint32_t)frame.links.count,
                            .contacts = (uint32_t)frame.contacts.count,
                            .marks = (uint32_t)frame.marks.count,
                            .texts = (uint32_t)frame.texts.count};
    channel_begin_reply(kind, sizeof head + BYTES_OF(frame.bodies) + BYTES_OF(frame.links) +
                                  BYTES_OF(frame.contacts) + BYTES_OF(frame.marks) + BYTES_OF(frame.texts));
    channel_add(&head, sizeof head);
    channel_add(frame.bodies.items, BYTES_OF(frame.bodies));
    channel_add(frame.links.items, BYTES_OF(frame.links));
    channel_add(frame.contacts.items, BYTES_OF(frame.contacts));
    channel_add(frame.marks.items, BYTES_OF(frame.marks));
    channel_add(frame.texts.items, BYTES_OF(frame.texts));
}

void snapshot_send(HkWorld *world, const HkScene *scene, int step, double time)
{
    frame.step = step;
    frame.time = time;
    frame.marks.count = frame.texts.count = 0;
    frame.display = (FrameDisplay){.is_game = scene->is_game, .plain_bodies = scene->plain_bodies};
    watchdog_enter();
    copy_bodies(world);
    copy_links(world, false);
    copy_contacts(world, hk_inspect_next_contact);
    if (scene->sketch != NULL)
        scene->sketch(world, (float)hk_world_time(world), &(HkSketch){&frame});
    copy_totals(world);
    watchdog_leave();
    send_frame(REPLY_FRAME, hk_world_settings(world), PHASE_START, 0);
}

void snapshot_send_phase(HkWorld *world, PhaseKind phase, float substep)
{
    const bool has_constraints = phase >= PHASE_CONTACTS;
    watchdog_enter();
    copy_bodies(world);
    copy_links(world, has_constraints && phase != PHASE_OWN_LOOP);
    frame.contacts.count = 0;
    if (has_constraints)
        copy_contacts(world, hk_inspect_next_solver_contact);
    copy_totals(world);
    watchdog_leave();
    /* This step has not found its ropes' tension yet. */
    FOR_EACH (FrameLink, link, &frame.links)
        link->tension = has_constraints || link->kind == FRAME_SPRING ? link->tension : 0;
    send_frame(REPLY_PHASE, hk_world_settings(world), phase, substep);
}
