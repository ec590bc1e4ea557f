/* The phases of the step, in their order, each with the file that holds it. step.c calls them. */
#ifndef PHYSICS_PHASES_H
#define PHYSICS_PHASES_H

#include "physics/records.h"

void hk_reserve_room(HkWorld *world);             /* world.c */
void hk_list_moving_bodies(HkWorld *world);       /* sleep.c */
void hk_update_pairs(HkWorld *world);             /* broad_phase.c */
void hk_wake_neighbours(HkWorld *world);          /* sleep.c */
void hk_apply_springs(HkWorld *world);            /* springs.c */
void hk_find_contacts(HkWorld *world);            /* contacts.c */
void hk_smooth_seams(HkWorld *world);             /* seams.c */
void hk_find_rope_contacts(HkWorld *world);       /* ropes.c */
void hk_integrate_velocities(HkWorld *world);     /* integrate.c */
void hk_resolve_impacts(HkWorld *world);          /* impacts.c */
void hk_solve_constraints(HkWorld *world);        /* solver.c */
void hk_integrate_positions(HkWorld *world);      /* integrate.c */
void hk_resolve_interpenetration(HkWorld *world); /* correction.c */
void hk_flatten_jointed_bodies(HkWorld *world);   /* plane_joint.c */
void hk_clear_forces(HkWorld *world);             /* body_forces.c */
void hk_let_islands_sleep(HkWorld *world);        /* sleep.c */
void hk_report_touches(HkWorld *world);           /* touches.c */

#endif
