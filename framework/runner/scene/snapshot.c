/* Collecting the world's bodies, links and contacts, and the scene's own sketch, into a Frame. */
#include "runner/scene/snapshot.h"

#include "physics/inspect.h"
#include "runner/channel.h"
#include "runner/scene/sketch.h"
#include "runner/scene/world_bodies.h"
#include "runner/scene/world_models.h"
#include "runner/watchdog.h"

/* Wrong hooks can find a contact between every pair of bodies. Drawing more than this many would only hide
 * the bodies. */
enum {
    MAX_CONTACTS = 50000
};

/* It is kept from call to call, so that its lists are reused and a phase can show the last sketch. */
static Frame frame;

/* Inside a step, the tension of a rope, a rod or a joint is what the solver has found so far, if it has
 * begun. */
static float tension_in_phase(const HkWorld *world, const HkLinkView *link, PhaseKind phase)
{
    if (link->kind == HK_SPRING)
        return link->tension;
    return phase >= PHASE_CONTACTS ? hk_inspect_solver_tension(world, link->id) : 0;
}

/* `phase` is NULL between two steps. */
static void copy_links(const HkWorld *world, const PhaseKind *phase)
{
    static const FrameLinkKind kinds[] = {[HK_SPRING] = FRAME_SPRING, [HK_ROPE] = FRAME_ROPE,
                                          [HK_ROD] = FRAME_ROD,       [HK_BALL_JOINT] = FRAME_BALL_JOINT,
                                          [HK_HINGE] = FRAME_HINGE,   [HK_SLIDER] = FRAME_SLIDER,
                                          [HK_WELD] = FRAME_WELD};
    frame.links.count = 0;
    HkLinkView link;
    for (int cursor = 0; hk_inspect_next_link(world, &cursor, &link);) {
        const float tension = phase != NULL ? tension_in_phase(world, &link, *phase) : link.tension;
        LIST_ADD(&frame.links, (FrameLink){kinds[link.kind], link.end_a, link.end_b, link.length, tension,
                                           link.body_a, link.body_b, link.axis});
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
                            .texts = (uint32_t)frame.texts.count,
                            .particles = (uint32_t)frame.particles.count};
    const ReplyPart parts[] = {{&head, sizeof head},       LIST_PART(&frame.bodies), LIST_PART(&frame.links),
                               LIST_PART(&frame.contacts), LIST_PART(&frame.marks),  LIST_PART(&frame.texts),
                               LIST_PART(&frame.particles)};
    world_models_send(&frame);
    channel_reply_in_parts(kind, parts, COUNT_OF(parts));
}

void snapshot_send(HkWorld *world, const HkScene *scene, int step, double time)
{
    frame.step = step;
    frame.time = time;
    watchdog_enter();
    world_bodies_copy(world, &frame);
    copy_links(world, NULL);
    copy_contacts(world, hk_inspect_next_contact);
    sketch_collect(world, scene, &frame);
    copy_totals(world);
    watchdog_leave();
    send_frame(REPLY_FRAME, hk_world_settings(world), PHASE_START, 0);
}

void snapshot_send_phase(HkWorld *world, PhaseKind phase, float substep)
{
    watchdog_enter();
    world_bodies_copy(world, &frame);
    copy_links(world, phase != PHASE_OWN_LOOP ? &phase : NULL);
    frame.contacts.count = 0;
    if (phase >= PHASE_CONTACTS)
        copy_contacts(world, hk_inspect_next_solver_contact);
    copy_totals(world);
    watchdog_leave();
    send_frame(REPLY_PHASE, hk_world_settings(world), phase, substep);
}
