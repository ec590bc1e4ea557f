/* Task 9.1: the time step (worksheets/sheet9).
 * Look at scenes 110 and 111; check with `./hooke check 9.1`.
 *
 * Advance a small world of bodies, springs and ropes by dt seconds. You need no new formula: call
 * the hooks of sheets 1 to 3, on the right things and in the right order. The structs are in
 * worksheets/include/hooke/sheet9/hooks.h. */
#include <hooke/sheet9/hooks.h>

static void apply_springs(HkSmallWorld *world)
{
    for (int i = 0; i < world->spring_count; i++) {
        const HkSmallSpring *link = &world->springs[i];
        spring_update_acceleration(&link->spring, &world->bodies[link->a], &world->bodies[link->b]);
    }
}

/* Each acceleration is used up here, so that the next step starts its sum from 0. */
static void update_velocities(HkSmallWorld *world, float dt)
{
    for (int i = 0; i < world->body_count; i++) {
        integrate_velocity(&world->bodies[i], world->gravity, world->damping, dt);
        world->bodies[i].acceleration = glms_vec3_zero();
    }
}

/* Task 3.3 leaves the restitution to its caller, and may describe a taut rope with a negative depth. */
static bool find_rope_contact(const HkSmallWorld *world, const HkSmallRope *link, HkContact *contact)
{
    if (!rope_update_collision(&link->rope, &world->bodies[link->a], &world->bodies[link->b], contact))
        return false;
    if (contact->depth < 0.0f) {
        contact->normal = glms_vec3_negate(contact->normal);
        contact->depth = -contact->depth;
    }
    contact->restitution = world->restitution;
    return true;
}

static void give_rope_impulses(HkSmallWorld *world, float dt)
{
    for (int i = 0; i < world->rope_count; i++)
        world->ropes[i].tension = 0.0f;

    for (int pass = 0; pass < world->passes; pass++) {
        for (int i = 0; i < world->rope_count; i++) {
            HkSmallRope *link = &world->ropes[i];
            HkContact contact;
            if (!find_rope_contact(world, link, &contact))
                continue;
            float impulse =
                apply_collision_impulse(&contact, &world->bodies[link->a], &world->bodies[link->b]);
            link->tension += impulse / dt;
        }
    }
}

static void move_bodies(HkSmallWorld *world, float dt)
{
    for (int i = 0; i < world->body_count; i++)
        integrate_position(&world->bodies[i], dt);
}

/* The slop keeps a taut rope taut, so that the next step finds its contact again. */
static void pull_ropes_in(HkSmallWorld *world)
{
    for (int i = 0; i < world->rope_count; i++) {
        const HkSmallRope *link = &world->ropes[i];
        HkContact stretch;
        if (!find_rope_contact(world, link, &stretch))
            continue;
        stretch.depth -= world->slop;
        resolve_interpenetration(&stretch, &world->bodies[link->a], &world->bodies[link->b]);
    }
}

void step_small_world(HkSmallWorld *world, float dt)
{
    apply_springs(world);
    update_velocities(world, dt);
    give_rope_impulses(world, dt);
    move_bodies(world, dt);
    pull_ropes_in(world);
}
