/* Shares out what the step's forces do to a body among the substeps. With only one substep, nothing happens
 * here.
 *
 * Phase 2 gives each body the whole step's change of velocity at once. For a body in flight that is best: it
 * then moves the same however the step is divided. But a body that rests on another, or hangs on a joint,
 * must load it evenly, so it gives that change back, and gets a share of it in each substep. A body on a
 * spring never does, because a spring whose force comes late gains energy. */
#include "physics/phases.h"

/* m/s, the part of the body's gain in velocity that is due to its weight. */
static vec3s gain_from_weight(const HkWorld *world, const Body *body)
{
    vec3s full = glms_vec3_scale(world->settings.gravity, world->settings.dt);
    float fraction = glms_vec3_dot(body->motion.gain.linear, full) / glms_vec3_norm2(full);
    return fraction > 0.0f ? glms_vec3_scale(full, glm_min(fraction, 1.0f)) : glms_vec3_zero();
}

static void add_share(Body *body, float share)
{
    HkBody *state = &body->state;
    state->velocity = add_scaled(state->velocity, body->motion.gain.linear, share);
    state->angular_velocity = add_scaled(state->angular_velocity, body->motion.gain.angular, share);
}

/* A velocity belongs to the middle of the time for which it is used. When that time changes, gravity must
 * make up the difference, or a ball that rolls in a bowl would lose energy at every change. */
static void adjust_for_timing(const HkWorld *world, Body *body)
{
    float change = body->motion.velocity_age - velocity_age(world, body);
    if (change != 0.0f && body->motion.velocity_age > 0.0f)
        body->state.velocity =
            add_scaled(body->state.velocity, gain_from_weight(world, body), change / world->settings.dt);
}

void hk_share_out_forces(HkWorld *world)
{
    const Substep *substep = &world->substep;
    float dt = world->settings.dt;
    if (substep->dt == dt && substep->impulse_time == dt)
        return;

    float share = substep->dt / dt - (substep->is_first ? 1.0f : 0.0f);
    for (int i = 0; i < world->moving.count; i++) {
        Body *body = world->moving.items[i];
        if (substep->is_first)
            body->motion.takes_shares = is_held(body);
        if (body->motion.takes_shares)
            add_share(body, share);
        adjust_for_timing(world, body);
    }
}
