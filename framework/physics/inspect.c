/* Lists a world's bodies and links, and adds up its energy and momentum. The contacts are listed by
 * queries/contact_events.c. */
#include "physics/inspect.h"

#include "physics/world.h"

#include <string.h>

bool hk_inspect_next_body(HkWorld *world, int *cursor, HkBodyView *view)
{
    while (*cursor < world->bodies.count) {
        const Body *body = world->bodies.items[(*cursor)++];
        if (body->stage != BODY_SIMULATED)
            continue;
        *view = (HkBodyView){.handle = body->handle,
                             .shape = body->shape,
                             .state = body->state,
                             .mass = body->mass,
                             .colour = body->colour,
                             .fixed = body->fixed,
                             .asleep = body->sleep.asleep,
                             .model = body->shape.model_id};
        memcpy(view->name, body->name, sizeof view->name);
        return true;
    }
    return false;
}

/* A wheel is shown as a hinge. */
static vec3s axis_of(const HkWorld *world, const Link *link)
{
    if (link->kind != HK_HINGE && link->kind != HK_SLIDER)
        return glms_vec3_zero();
    return glms_mat3_mulv(link->a->state.rotation, joint_of_link(world, link)->hinge.on_a.axle);
}

/* A wheel's hinge rides up and down with its suspension, so only leaving that line counts as a gap. */
static void follow_suspension(const Joint *joint, HkLinkView *view)
{
    if (!joint || joint->kind != JOINT_WHEEL)
        return;
    vec3s up = glms_mat3_mulv(joint->a->state.rotation, joint->rail.axle);
    view->end_a = add_scaled(view->end_a, up, distance_along(view->end_a, view->end_b, up));
}

bool hk_inspect_next_link(const HkWorld *world, int *cursor, HkLinkView *view)
{
    while (*cursor < world->links.count) {
        const Link *link = &world->links.items[(*cursor)++];
        if (!link_exists(link))
            continue;
        *view = (HkLinkView){
            .kind = link->kind,
            .id = link->id,
            .body_a = link->a->handle.id,
            .body_b = link->b->handle.id,
            .end_a = link->anchored ? local_to_world(&link->a->state, link->anchors.on_a)
                                    : link->a->state.position,
            .end_b = link->anchored ? local_to_world(&link->b->state, link->anchors.on_b)
                                    : link->b->state.position,
            .length = link->spring.rest_length,
            .tension = hk_tension(world, link),
            .axis = axis_of(world, link),
        };
        follow_suspension(joint_of_link(world, link), view);
        return true;
    }
    return false;
}

HkBodyId hk_inspect_body_by_id(HkWorld *world, int id)
{
    for (int i = 0; i < world->bodies.count; i++) {
        const Body *body = world->bodies.items[i];
        if (body->stage == BODY_SIMULATED && body->handle.id == id)
            return body->handle;
    }
    return (HkBodyId){.world = world};
}

static void add_to_totals(const HkWorld *world, const Body *body, HkTotals *totals)
{
    const HkBody *state = &body->state;
    vec3s momentum = glms_vec3_scale(state->velocity, body->mass);
    vec3s spin_momentum =
        has_feature(world, FEATURE_ROTATION) ? spin_momentum_of(&world->hooks, body) : glms_vec3_zero();
    totals->momentum = glms_vec3_add(totals->momentum, momentum);
    totals->angular_momentum = glms_vec3_add(
        totals->angular_momentum, glms_vec3_add(spin_momentum, glms_vec3_cross(state->position, momentum)));
    totals->kinetic_energy += 0.5 * (double)(glms_vec3_dot(momentum, state->velocity) +
                                             glms_vec3_dot(spin_momentum, state->angular_velocity));
    totals->potential_energy -=
        (double)(body->mass * glms_vec3_dot(world->settings.gravity, state->position));
}

static double spring_energy(const Link *link)
{
    double extension = (double)(glms_vec3_norm(link_span(link)) - link->spring.rest_length);
    return 0.5 * (double)link->spring.stiffness * extension * extension;
}

HkTotals hk_inspect_totals(const HkWorld *world)
{
    HkTotals totals = {0};
    for (int i = 0; i < world->bodies.count; i++) {
        const Body *body = world->bodies.items[i];
        if (body->stage == BODY_SIMULATED && !body->fixed)
            add_to_totals(world, body, &totals);
    }
    for (int i = 0; i < world->links.count; i++) {
        const Link *link = &world->links.items[i];
        if (link_exists(link) && link->kind == HK_SPRING)
            totals.potential_energy += spring_energy(link);
    }
    for (int i = 0; i < world->joints.all.count; i++)
        totals.potential_energy += hk_joint_spring_energy(world, &world->joints.all.items[i]);
    hk_add_soft_totals(world, &totals);
    return totals;
}
