/* Gets the slop from a rope that is that much longer, swaps each rope's ends, and moves the bodies by hand.
 */
#include <hooke/sheet9/hooks.h>

static bool is_taut(const HkRope *rope, const HkBody *a, const HkBody *b, HkContact *contact)
{
    bool taut = rope_update_collision(rope, a, b, contact);
    if (taut && contact->depth < 0)
        *contact = (HkContact){.normal = glms_vec3_negate(contact->normal), .depth = -contact->depth};
    return taut;
}

static void pull(HkSmallWorld *world, HkSmallRope *rope)
{
    HkBody *one = &world->bodies[rope->b], *other = &world->bodies[rope->a];
    HkContact contact;
    if (is_taut(&rope->rope, one, other, &contact)) {
        contact.restitution = world->restitution;
        rope->tension += apply_collision_impulse(&contact, one, other);
    }
}

static void shorten(HkSmallWorld *world, const HkSmallRope *rope)
{
    HkRope longer = {rope->rope.length + world->slop};
    HkContact contact;
    if (is_taut(&longer, &world->bodies[rope->a], &world->bodies[rope->b], &contact))
        resolve_interpenetration(&contact, &world->bodies[rope->a], &world->bodies[rope->b]);
}

void step_small_world(HkSmallWorld *world, float dt)
{
    int i;
    for (i = 0; i < world->spring_count; i++) {
        HkSmallSpring s = world->springs[i];
        spring_update_acceleration(&s.spring, &world->bodies[s.a], &world->bodies[s.b]);
    }
    for (i = 0; i < world->body_count; i++) {
        if (world->bodies[i].inverse_mass > 0)
            integrate_velocity(&world->bodies[i], world->gravity, world->damping, dt);
        world->bodies[i].acceleration = glms_vec3_zero();
    }
    for (i = 0; i < world->rope_count; i++)
        world->ropes[i].tension = 0;
    for (i = 0; i < world->passes * world->rope_count; i++)
        pull(world, &world->ropes[i % world->rope_count]);
    for (i = 0; i < world->body_count; i++)
        world->bodies[i].position =
            glms_vec3_muladds(world->bodies[i].velocity, dt, world->bodies[i].position);
    for (i = 0; i < world->rope_count; i++) {
        shorten(world, &world->ropes[i]);
        world->ropes[i].tension *= 1 / dt;
    }
}
