/* The simulation loop: one step of a world, phase by phase. Start reading the engine here.
 *
 * The engine decides the order of the work, owns the memory and runs the loops. The formulas that the
 * worksheets teach are hooks. A phase that needs hooks from a later sheet than the world's does nothing.
 * docs/step.md explains the order of the phases, and lists the formulas that the engine supplies itself. */
#include "physics/arguments.h"
#include "physics/phases.h"

/* Phases 3 to 5 work out how the bodies will move in the next substep. Nothing moves yet. */
static void plan_substep(HkWorld *world)
{
    /* 3. Contacts: find what touches now or could touch during this substep, and which ropes are taut. */
    hk_update_pairs(world);
    hk_wake_neighbours(world);
    hk_accelerate_woken_bodies(world);
    hk_find_contacts(world);
    hk_smooth_seams(world);
    hk_find_distance_constraints(world);
    hk_share_out_forces(world);
    show_phase(world, HK_PHASE_CONTACTS);

    /* 4. Impacts: bodies bounce, one pair at a time. */
    hk_resolve_impacts(world);
    show_phase(world, HK_PHASE_IMPACTS);

    /* 5. Solver: resting contacts, friction, ropes, rods and joints get the impulses that they need. */
    hk_solve_velocities(world);
}

static void take_substep(HkWorld *world)
{
    hk_store_impulses(world);
    hk_record_touches(world);

    /* 6. Positions: the new velocities move and turn the bodies. */
    hk_integrate_positions(world);
    show_phase(world, HK_PHASE_POSITIONS);

    /* 7. Correction: any overlap, stretch or tilt that remains is removed without adding speed. */
    hk_correct_positions(world);
    hk_record_visits(world);
    show_phase(world, HK_PHASE_CORRECTION);
}

static void step(HkWorld *world)
{
    /* Find out which bodies take part. Bodies that are near each other sleep and wake together. */
    hk_list_moving_bodies(world);
    hk_prepare_soft_bodies(world);
    hk_wake_neighbours(world);

    /* 1. Forces: springs add to whatever has been applied since the last step. */
    hk_apply_springs(world);
    show_phase(world, HK_PHASE_FORCES);

    /* 2. Velocities: gravity and the forces accelerate the bodies. */
    hk_integrate_velocities(world);
    show_phase(world, HK_PHASE_VELOCITIES);

    /* Usually one substep covers the whole step. Bodies that are small, hit hard or spin fast need more. */
    for (hk_first_substep(world); hk_step_is_unfinished(world); hk_next_substep(world)) {
        plan_substep(world);
        while (hk_shorten_substep_if_needed(world)) {
            show_phase(world, HK_PHASE_RETRY);
            plan_substep(world);
        }
        take_substep(world);
    }
    hk_finish_motion(world);

    /* 8. Soft bodies: chains, cloth and solids move in substeps of their own, and push the rigid bodies. */
    hk_move_soft_bodies(world);

    hk_list_visits(world);
    hk_clear_forces(world);
    hk_let_islands_sleep(world);
}

bool hk_world_step(HkWorld *world)
{
    if (!world || !hk_check_idle(API_CALL(world)))
        return false;

    world->activity = ACTIVITY_STEPPING;
    world->out_of_memory = false;
    world->step_number++;
    hk_reserve_memory(world);
    step(world);
    world->time += (double)world->settings.dt;

    world->activity = ACTIVITY_REPORTING;
    hk_report_touches(world);
    hk_report_visits(world);
    if (world->out_of_memory)
        hk_warn(world, "memory ran out, so bodies may pass through each other. Use fewer bodies.");
    world->activity = ACTIVITY_IDLE;
    return true;
}
