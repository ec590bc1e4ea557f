/* The simulation loop. The engine owns order, memory and iteration; the hooks own the formulas.
 *
 * A phase whose hooks belong to a later sheet than the world's finds nothing to do. docs/step.md says why
 * the phases stand in this order. */
#include "physics/guard.h"
#include "physics/phases.h"

static void step(HkWorld *world)
{
    /* Who takes part? Bodies that are near each other sleep and wake together. */
    hk_list_moving_bodies(world);
    hk_update_pairs(world);
    hk_wake_neighbours(world);

    /* 1. Forces: springs add to what has been applied since the last step. */
    hk_apply_springs(world);

    /* 2. Contacts: what touches now, or could before the step is over. A taut rope is one too. */
    hk_find_contacts(world);
    hk_smooth_seams(world);
    hk_find_rope_contacts(world);

    /* 3. Velocities: gravity and the forces change them. */
    hk_integrate_velocities(world);

    /* 4. Impacts: bodies bounce, one pair after another. */
    hk_resolve_impacts(world);

    /* 5. Passes: resting contacts, ropes, friction and joints settle their impulses. */
    hk_solve_constraints(world);

    /* 6. Positions: the new velocities move and turn the bodies. */
    hk_integrate_positions(world);

    /* 7. Overlaps: what is left of them is taken out, without giving any speed. */
    hk_resolve_interpenetration(world);
    hk_flatten_jointed_bodies(world);

    hk_clear_forces(world);
    hk_let_islands_sleep(world);
}

bool hk_world_step(HkWorld *world)
{
    Call call = CALL(world);
    if (!world || !hk_need_idle(call))
        return false;

    world->activity = ACTIVITY_STEPPING;
    world->out_of_memory = false;
    hk_reserve_room(world);
    step(world);
    world->time += (double)world->settings.dt;

    world->activity = ACTIVITY_REPORTING;
    hk_report_touches(world);
    if (world->out_of_memory)
        hk_warn(world, "memory ran out, so bodies may pass through each other. Use fewer bodies.");
    world->activity = ACTIVITY_IDLE;
    return true;
}
