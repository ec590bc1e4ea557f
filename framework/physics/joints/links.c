/* The public functions that create, change and free springs, ropes and rods. Some serve joints too. */
#include "physics/arguments.h"

static Link *lookup_link(HkLinkId link)
{
    if (!link.world || link.slot < 0 || link.slot >= link.world->links.count)
        return NULL;
    Link *record = &link.world->links.items[link.slot];
    return link_exists(record) && record->id == link.id ? record : NULL;
}

Link *hk_checked_link(ApiCall call, HkLinkId link)
{
    Link *record = lookup_link(link);
    if (!record)
        hk_refuse(call,
                  "link (id %d) has been removed, by itself or with one of its bodies, or making it "
                  "failed. Ask hk_link_is_valid first.",
                  link.id);
    return record;
}

const char *hk_link_kind_name(const HkWorld *world, const Link *link)
{
    static const char *const NAMES[] = {[HK_SPRING] = "a spring", [HK_ROPE] = "a rope",
                                        [HK_ROD] = "a rod",       [HK_BALL_JOINT] = "a ball joint",
                                        [HK_HINGE] = "a hinge",   [HK_SLIDER] = "a slider",
                                        [HK_WELD] = "a weld"};
    const Joint *joint = joint_of_link(world, link);
    return joint && joint->kind == JOINT_WHEEL ? "a wheel joint" : NAMES[link->kind];
}

static bool check_not_a_joint(ApiCall call, const Link *link)
{
    return !is_joint(link) ||
           hk_refuse(
               call,
               "the link from \"%s\" to \"%s\" is %s, but this call needs a spring, a rope or a rod. To "
               "move a joint, free it and make a new one.",
               link->a->name, link->b->name, hk_link_kind_name(call.world, link));
}

static bool check_length(ApiCall call, HkLinkKind kind, float length)
{
    return kind == HK_SPRING ? hk_check_not_negative(call, "rest_length", length)
                             : hk_check_positive(call, "length", length);
}

static bool check_anchors(ApiCall call, HkAnchors anchors)
{
    return hk_check_feature(call, FEATURE_ROTATION) && hk_check_vector(call, "anchors.on_a", anchors.on_a) &&
           hk_check_vector(call, "anchors.on_b", anchors.on_b);
}

/* Checks the two bodies and the link's own numbers, and stores the bodies in the link. */
static bool check_ends(ApiCall call, HkBodyId a, HkBodyId b, Link *link)
{
    Body *bodies[2];
    if (!hk_check_two_bodies(call, "a link", a, b, bodies))
        return false;
    link->a = bodies[0];
    link->b = bodies[1];
    return hk_check_feature(call, FEATURE_LINKS) &&
           check_length(call, link->kind, link->spring.rest_length) &&
           hk_check_not_negative(call, "stiffness", link->spring.stiffness) &&
           hk_check_not_negative(call, "damping", link->spring.damping);
}

static void disturb_ends(const Link *link)
{
    hk_disturb(link->a);
    hk_disturb(link->b);
}

/* Adds the link to the totals of its two bodies (sign 1), or subtracts it from them (sign -1). */
static void update_totals(const Link *link, int sign)
{
    Body *ends[] = {link->a, link->b};
    for (int i = 0; i < 2; i++) {
        ends[i]->joints.link_count += sign;
        ends[i]->joints.spring_count += link->kind == HK_SPRING ? sign : 0;
        ends[i]->joints.total_stiffness += sign * (double)link->spring.stiffness;
        ends[i]->joints.total_damping += sign * (double)link->spring.damping;
    }
    disturb_ends(link);
}

static void tie_end(HkWorld *world, Body *body, int end)
{
    int next = body->joints.first_link_end;
    link_of_end(world, end)->next_end[end % 2] = next;
    link_of_end(world, end)->previous_end[end % 2] = -1;
    if (next >= 0)
        link_of_end(world, next)->previous_end[next % 2] = end;
    body->joints.first_link_end = end;
}

static void untie_end(HkWorld *world, Body *body, int end)
{
    int next = next_link_end(world, end);
    int previous = link_of_end(world, end)->previous_end[end % 2];
    if (next >= 0)
        link_of_end(world, next)->previous_end[next % 2] = previous;
    if (previous >= 0)
        link_of_end(world, previous)->next_end[previous % 2] = next;
    else
        body->joints.first_link_end = next;
}

static Link *take_slot(HkWorld *world)
{
    if (world->link_pool.first_free < 0)
        return APPEND(world, world->links);
    Link *link = &world->links.items[world->link_pool.first_free];
    world->link_pool.first_free = link->next_end[0];
    return link;
}

HkLinkId hk_add_link(ApiCall call, Link link)
{
    HkWorld *world = call.world;
    Link *record = take_slot(world);
    if (!record) {
        hk_refuse(call, "memory has run out. Use fewer links.");
        return (HkLinkId){.world = world};
    }

    link.id = ++world->link_pool.last_id;
    *record = link;
    update_totals(record, 1);
    HkLinkId handle = {world, (int)(record - world->links.items), link.id};
    tie_end(world, link.a, 2 * handle.slot);
    tie_end(world, link.b, 2 * handle.slot + 1);
    hk_warn_if_unstable(call.world, record);
    return handle;
}

static HkLinkId new_link(const char *function, HkBodyId a, HkBodyId b, Link link)
{
    ApiCall call = {a.world ? a.world : b.world, function};
    if (!check_ends(call, a, b, &link) || !hk_check_between_steps(call))
        return (HkLinkId){.world = call.world};
    return hk_add_link(call, link);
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

static HkAnchors anchors_from_centres(const Link *link, HkAnchors anchors)
{
    return (HkAnchors){hk_from_centre(link->a, anchors.on_a), hk_from_centre(link->b, anchors.on_b)};
}

bool hk_link_set_anchors(HkLinkId link, HkAnchors anchors)
{
    ApiCall call = API_CALL(link.world);
    Link *record = hk_checked_link(call, link);
    if (!record || !check_not_a_joint(call, record) || !hk_check_between_steps(call) ||
        !check_anchors(call, anchors))
        return false;
    record->anchored = true;
    record->anchors = anchors_from_centres(record, anchors);
    disturb_ends(record);
    hk_warn_if_unstable(call.world, record);
    return true;
}

bool hk_link_set_length(HkLinkId link, float length)
{
    ApiCall call = API_CALL(link.world);
    Link *record = hk_checked_link(call, link);
    if (!record || !check_not_a_joint(call, record) || !check_length(call, record->kind, length))
        return false;
    record->spring.rest_length = length;
    disturb_ends(record);
    return true;
}

bool hk_link_set_collisions(HkLinkId link, bool collide)
{
    ApiCall call = API_CALL(link.world);
    Link *record = hk_checked_link(call, link);
    if (!record || !hk_check_between_steps(call))
        return false;
    link.world->filter.changed |= record->no_collisions == collide;
    record->no_collisions = !collide;
    return true;
}

bool hk_link_forbids_collisions(const HkWorld *world, const Body *a, const Body *b)
{
    const Body *less_linked = a->joints.link_count < b->joints.link_count ? a : b;
    for (int end = less_linked->joints.first_link_end; end >= 0; end = next_link_end(world, end)) {
        const Link *link = link_of_end(world, end);
        if (link->no_collisions && ((link->a == a && link->b == b) || (link->a == b && link->b == a)))
            return true;
    }
    return false;
}

float hk_tension(const HkWorld *world, const Link *link)
{
    if (is_joint(link))
        return glms_vec3_norm(joint_of_link(world, link)->force);
    if (link->kind != HK_SPRING)
        return link->tension;
    return glms_vec3_dot(hk_spring_force_on_a(world, link), glms_vec3_normalize(link_span(link)));
}

float hk_link_tension(HkLinkId link)
{
    const Link *record = hk_checked_link(API_CALL(link.world), link);
    return record ? hk_tension(link.world, record) : 0.0f;
}

static void free_link(HkWorld *world, Link *link)
{
    int slot = (int)(link - world->links.items);
    update_totals(link, -1);
    untie_end(world, link->a, 2 * slot);
    untie_end(world, link->b, 2 * slot + 1);
    if (is_joint(link))
        hk_free_joint(world, link);
    world->filter.changed |= link->no_collisions;
    *link = (Link){.next_end = {world->link_pool.first_free}};
    world->link_pool.first_free = slot;
}

bool hk_link_free(HkLinkId link)
{
    ApiCall call = API_CALL(link.world);
    Link *record = hk_checked_link(call, link);
    if (!record || !hk_check_between_steps(call))
        return false;
    free_link(link.world, record);
    return true;
}

void hk_free_links_of(HkWorld *world, const Body *body)
{
    for (int end = body->joints.first_link_end; end >= 0;) {
        Link *link = link_of_end(world, end);
        end = next_link_end(world, end);
        free_link(world, link);
    }
}

bool hk_link_is_valid(HkLinkId link)
{
    return lookup_link(link) != NULL;
}

bool hk_apply_damped_spring(HkBodyId a, HkBodyId b, HkSpring spring, HkAnchors anchors)
{
    ApiCall call = API_CALL(a.world ? a.world : b.world);
    Link link = {.kind = HK_SPRING, .spring = spring, .anchored = true};
    if (!check_ends(call, a, b, &link) || !check_anchors(call, anchors))
        return false;

    link.anchors = anchors_from_centres(&link, anchors);
    vec3s force = hk_spring_force_on_a(call.world, &link);
    link.a->force = glms_vec3_add(link.a->force, force);
    link.b->force = glms_vec3_sub(link.b->force, force);
    call.world->hooks.spring_update_anchored(&spring, &link.anchors, call.world->settings.dt, &link.a->state,
                                             &link.b->state);
    disturb_ends(&link);
    hk_warn_if_unstable(call.world, &link);
    return true;
}
