/* The phases of a step, in the order in which step.c calls them, each with the file that defines it. The
 * functions that divide a step into substeps are in substeps.h. */
#ifndef PHYSICS_PHASES_H
#define PHYSICS_PHASES_H

#include "physics/world.h"

void hk_reserve_memory(HkWorld *world);       /* world.c */
void hk_list_moving_bodies(HkWorld *world);   /* bodies/sleep.c */
void hk_prepare_soft_bodies(HkWorld *world);  /* particles/soft_step.c */
void hk_wake_neighbours(HkWorld *world);      /* bodies/sleep.c */
void hk_apply_springs(HkWorld *world);        /* joints/springs.c */
void hk_integrate_velocities(HkWorld *world); /* bodies/integrate.c */

void hk_update_pairs(HkWorld *world);              /* collision/broad_phase.c */
void hk_accelerate_woken_bodies(HkWorld *world);   /* bodies/integrate.c */
void hk_find_contacts(HkWorld *world);             /* collision/contacts.c */
void hk_smooth_seams(HkWorld *world);              /* collision/seams.c */
void hk_find_distance_constraints(HkWorld *world); /* joints/distance.c */
void hk_share_out_forces(HkWorld *world);          /* bodies/force_shares.c */
void hk_resolve_impacts(HkWorld *world);           /* solver/impacts.c */
void hk_solve_velocities(HkWorld *world);          /* solver/solver.c */

void hk_store_impulses(HkWorld *world);      /* solver/solver.c */
void hk_record_touches(HkWorld *world);      /* queries/contact_events.c */
void hk_integrate_positions(HkWorld *world); /* bodies/integrate.c */
void hk_correct_positions(HkWorld *world);   /* solver/solver.c */
void hk_record_visits(HkWorld *world);       /* queries/sensors.c */

void hk_finish_motion(HkWorld *world);     /* bodies/integrate.c */
void hk_move_soft_bodies(HkWorld *world);  /* particles/soft_step.c */
void hk_list_visits(HkWorld *world);       /* queries/sensors.c */
void hk_clear_forces(HkWorld *world);      /* bodies/forces.c */
void hk_let_islands_sleep(HkWorld *world); /* bodies/sleep.c */
void hk_report_touches(HkWorld *world);    /* queries/contact_events.c */
void hk_report_visits(HkWorld *world);     /* queries/sensors.c */

void hk_call_observer(HkWorld *world, HkPhase phase); /* observer.c */

/* Marks the end of a phase, at which the viewer can show the world. It changes nothing. */
static inline void show_phase(HkWorld *world, HkPhase phase)
{
    if (world->observer)
        hk_call_observer(world, phase);
}

#endif
