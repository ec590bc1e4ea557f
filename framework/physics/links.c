/* Making, changing and freeing the links between bodies: springs, ropes and rods. */
#include "physics/links.h"

#include "physics/bodies.h"

static Link *lookup_link(HkLinkId link)
{
    if (!link.world || link.slot < 0 || link.slot >= link.world->links.count)
        return NULL;
    Link *record = &link.world->links.items[link.slot];
    return record->a && record->id == link.id ? record : NULL;
}

static Link *need_link(Call call, HkLinkId link)
{
    Link *record = lookup_link(link);
    if (!record)
        hk_refuse(call,
                  "link (id %d) has been removed, by itself or with one of its bodies, or making it "
                  "failed. Ask hk_link_is_valid first.",
                  link.id);
    return record;
}

static bool need_length(Call call, HkLinkKind kind, float length)
{
    return kind == HK_SPRING ? hk_need_not_negative(call, "rest_length", length)
                             : hk_need_positive(call, "length", length);
}

static bool need_anchors(Call call, HkAnchors anchors)
{
    return hk_need_sheet(call, SHEET_ROTATION) && hk_need_vector(call, "anchors.on_a", anchors.on_a) &&
           hk_need_vector(call, "anchors.on_b", anchors.on_b);
}

/* Checks the two bodies and the link's own numbers, and fills the bodies in. */
static bool need_ends(Call call, HkBodyId a, HkBodyId b, Link *link)
{
    link->a = hk_need_body(call, "body a", a);
    link->b = link->a ? hk_need_body(call, "body b", b) : NULL;
    if (!link->b)
        return false;
    if (a.world != b.world)
        return hk_refuse(call, "body a and body b are in different worlds; a link needs both in one.");
    if (link->a == link->b)
        return hk_refuse(call, "body a and body b are the same, \"%s\"; a link needs two.", link->a->name);
    return hk_need_sheet(call, SHEET_LINKS) && need_length(call, link->kind, link->spring.rest_length) &&
           hk_need_not_negative(call, "stiffness", link->spring.stiffness) &&
           hk_need_not_negative(call, "damping", link->spring.damping);
}

static void disturb_ends(const Link *link)
{
    hk_disturb(link->a);
    hk_disturb(link->b);
}

/* Enters the link in its bodies' sums (sign 1), or takes it out (sign -1). */
static void count_link(const Link *link, int sign)
{
    Body *ends[] = {link->a, link->b};
    for (int i = 0; i < 2; i++) {
        ends[i]->link_count += sign;
        ends[i]->stiffness += sign * (double)link->spring.stiffness;
        ends[i]->damping += sign * (double)link->spring.damping;
    }
    disturb_ends(link);
}

static Link *take_slot(HkWorld *world)
{
    if (world->free_link < 0)
        return APPEND(world, world->links);
    Link *link = &world->links.items[world->free_link];
    world->free_link = link->next_free;
    return link;
}

static HkLinkId new_link(const char *function, HkBodyId a, HkBodyId b, Link link)
{
    Call call = {a.world ? a.world : b.world, function};
    HkWorld *world = call.world;
    if (!need_ends(call, a, b, &link) || !hk_need_between_steps(call))
        return (HkLinkId){.world = world};
    Link *record = take_slot(world);
    if (!record) {
        hk_refuse(call, "memory has run out. Use fewer links.");
        return (HkLinkId){.world = world};
    }

    link.id = ++world->last_link_id;
    *record = link;
    count_link(record, 1);
    HkLinkId handle = {world, (int)(record - world->links.items), link.id};
    hk_warn_if_stiff(call.world, record);
    return handle;
}

HkLinkId hk_spring_new(HkBodyId a, HkBodyId b, HkSpring spring)
{
    return new_link(__func__, a, b, (Link){.kind = HK_SPRING, .spring = spring});
}

HkLinkId hk_rope_new(HkBodyId a, HkBodyId b, float length)
{
    return new_link(__func__, a, b, (Link){.kind = HK_ROPE, .spring.rest_length = length});
}

HkLinkId hk_rod_new(HkBodyId a, HkBodyId b, float length)
{
    return new_link(__func__, a, b, (Link){.kind = HK_ROD, .spring.rest_length = length});
}

bool hk_link_set_anchors(HkLinkId link, HkAnchors anchors)
{
    Call call = CALL(link.world);
    Link *record = need_link(call, link);
    if (!record || !hk_need_between_steps(call) || !need_anchors(call, anchors))
        return false;
    record->anchored = true;
    record->anchors = anchors;
    disturb_ends(record);
    hk_warn_if_stiff(call.world, record);
    return true;
}

bool hk_link_set_length(HkLinkId link, float length)
{
    Call call = CALL(link.world);
    Link *record = need_link(call, link);
    if (!record || !need_length(call, record->kind, length))
        return false;
    record->spring.rest_length = length;
    disturb_ends(record);
    return true;
}

/* N, the force that a spring's hook puts on body a. */
static vec3s force_on_a(const HkWorld *world, const Link *link)
{
    HkBody a;
    HkBody b;
    hk_try_spring(world, link, &a, &b);
    return link->a->fixed ? glms_vec3_scale(b.acceleration, -link->b->mass)
                          : glms_vec3_scale(a.acceleration, link->a->mass);
}

float hk_tension(const HkWorld *world, const Link *link)
{
    if (link->kind != HK_SPRING)
        return link->impulse / world->settings.dt;
    return glms_vec3_dot(force_on_a(world, link), glms_vec3_normalize(span_of(link)));
}

float hk_link_tension(HkLinkId link)
{
    const Link *record = need_link(CALL(link.world), link);
    return record ? hk_tension(link.world, record) : 0.0f;
}

static void free_link(HkWorld *world, Link *link)
{
    count_link(link, -1);
    *link = (Link){.next_free = world->free_link};
    world->free_link = (int)(link - world->links.items);
}

bool hk_link_free(HkLinkId link)
{
    Call call = CALL(link.world);
    Link *record = need_link(call, link);
    if (!record || !hk_need_between_steps(call))
        return false;
    free_link(link.world, record);
    return true;
}

void hk_free_links_of(HkWorld *world, const Body *body)
{
    for (int i = 0; i < world->links.count && body->link_count > 0; i++) {
        Link *link = &world->links.items[i];
        if (link->a == body || link->b == body)
            free_link(world, link);
    }
}

bool hk_link_is_valid(HkLinkId link)
{
    return lookup_link(link) != NULL;
}

bool hk_apply_damped_spring(HkBodyId a, HkBodyId b, HkSpring spring, HkAnchors anchors)
{
    Call call = CALL(a.world ? a.world : b.world);
    Link link = {.kind = HK_SPRING, .spring = spring, .anchored = true, .anchors = anchors};
    if (!need_ends(call, a, b, &link) || !need_anchors(call, anchors))
        return false;

    vec3s force = force_on_a(call.world, &link);
    link.a->force = glms_vec3_add(link.a->force, force);
    link.b->force = glms_vec3_sub(link.b->force, force);
    call.world->hooks.spring_update_anchored(&spring, &anchors, call.world->settings.dt, &link.a->state,
                                             &link.b->state);
    disturb_ends(&link);
    hk_warn_if_stiff(call.world, &link);
    return true;
}
