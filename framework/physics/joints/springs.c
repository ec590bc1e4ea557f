/* Phase 1: each spring adds to the acceleration and torque of its two bodies. */
#include "physics/phases.h"

static void apply_spring(const HkWorld *world, const Link *link, HkBody *a, HkBody *b)
{
    if (link->anchored)
        world->hooks.spring_update_anchored(&link->spring, &link->anchors, world->settings.dt, a, b);
    else
        world->hooks.spring_update_acceleration(&link->spring, a, b);
}

void hk_apply_springs(HkWorld *world)
{
    if (world->spring_warnings.outdated)
        hk_warn_of_unstable_springs(world, NULL);
    for (int i = 0; i < world->links.count; i++) {
        const Link *link = &world->links.items[i];
        if (link->kind == HK_SPRING && link_is_active(link))
            apply_spring(world, link, &link->a->state, &link->b->state);
    }
}

/* The hooks give accelerations and not forces, so this runs the hook on copies and multiplies by the mass. */
vec3s hk_spring_force_on_a(const HkWorld *world, const Link *link)
{
    HkBody a = link->a->state;
    HkBody b = link->b->state;
    a.acceleration = a.torque = glms_vec3_zero();
    b.acceleration = b.torque = glms_vec3_zero();
    apply_spring(world, link, &a, &b);
    return link->a->fixed ? glms_vec3_scale(b.acceleration, -link->b->mass)
                          : glms_vec3_scale(a.acceleration, link->a->mass);
}
