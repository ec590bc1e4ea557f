/* What the files that look after bodies share with the rest of the engine. */
#ifndef PHYSICS_BODIES_H
#define PHYSICS_BODIES_H

#include "physics/guard.h"

/* body_values.c: values that must be kept in step with each other. */
bool hk_need_mass(Call call, HkShapeKind kind, float mass);
bool hk_need_orientation(Call call, HkQuat orientation);
bool hk_need_material(Call call, HkMaterial material);
void hk_assign_mass(HkWorld *world, Body *body, float mass);
void hk_assign_orientation(HkWorld *world, Body *body, HkQuat orientation);
void hk_assign_material(Body *body, HkMaterial material);
/* Renews the matrices after the orientation has changed. */
void hk_renew_matrices(const HkWorld *world, HkBody *state);

/* body_access.c */
/* Checks a body and the vector that is about to change it. Then wakes it and gives its record; else NULL. */
Body *hk_body_to_change(Call call, HkBodyId body, const char *name, vec3s value);

/* body_forces.c */
void hk_assign_force(HkWorld *world, Body *body, vec3s force);

/* sleep.c */
/* Wakes the body's whole island. */
void hk_wake(HkWorld *world, Body *body);
/* The body was changed from outside: it and whatever rests on it must have a step to react. */
void hk_disturb(Body *body);

/* plane_joint.c */
void hk_warm_start_motors(HkWorld *world);
void hk_solve_plane_joints(HkWorld *world);

/* A body whose three moments are equal has the same inertia however it is turned. */
static inline bool has_even_inertia(const HkBody *state)
{
    return state->inertia.x == state->inertia.y && state->inertia.y == state->inertia.z;
}

#endif
