/* Tools for phase 7, position correction: moving and turning bodies without changing their velocities. */
#include "physics/world.h"

/* A correction is shared between moving and turning in the same proportions as an impulse would be. So this
 * calls the impulse hook on two scratch bodies at rest, and reads their velocities as displacements. */
void hk_separate_along_axis(HkWorld *world, Body *a, Body *b, HkAxis axis, float distance)
{
    Body *bodies[] = {a, b};
    HkBody scratch[2];
    for (int i = 0; i < 2; i++)
        scratch[i] = (HkBody){.id = bodies[i]->handle.id, .inverse_mass = bodies[i]->state.inverse_mass};
    axis.impulse = 0.0f;
    world->hooks.apply_axis_impulse(&axis, distance, &scratch[0], &scratch[1]);

    for (int i = 0; i < 2; i++) {
        Body *body = bodies[i];
        if (body->fixed)
            continue;
        body->state.position = glms_vec3_add(body->state.position, scratch[i].velocity);
        body->solver.pending_turn = glms_vec3_add(body->solver.pending_turn, scratch[i].angular_velocity);
    }
    world->solver.any_pending_turns = true;
}

/* Turning by an angle is the same as spinning at that many radians per second for one second. */
static void apply_pending_turn(const HkWorld *world, Body *body)
{
    HkBody *state = &body->state;
    vec3s real_spin = state->angular_velocity;
    vec3s own_spin = into_axes(&state->rotation, real_spin);
    state->angular_velocity = body->solver.pending_turn;
    world->hooks.integrate_orientation(state, 1.0f);
    hk_update_matrices(world, body);
    /* The spin turns with the body, because the same spin about another of its axes would have another
     * energy. */
    state->angular_velocity =
        has_isotropic_inertia(state) ? real_spin : glms_mat3_mulv(state->rotation, own_spin);
    body->solver.last_turn = glms_vec3_add(body->solver.last_turn, body->solver.pending_turn);
    body->solver.pending_turn = glms_vec3_zero();
}

void hk_apply_pending_turns(HkWorld *world)
{
    if (!world->solver.any_pending_turns)
        return;
    world->solver.any_pending_turns = false;
    for (int i = 0; i < world->moving.count; i++) {
        if (!is_zero(world->moving.items[i]->solver.pending_turn))
            apply_pending_turn(world, world->moving.items[i]);
    }
}
