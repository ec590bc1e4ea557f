/* The hand sets the velocity of a body's centre itself, so that it works before any hook is written.
 * The spin that comes of pushing off centre is left to the student's apply_impulse_at. */
#include "runner/mouse_spring.h"

#include "physics/inspect.h"

/* A held point follows as on a critically damped spring, whose pull is limited so that it cannot be
 * forced through a wall or tear a rope. */
static const float PULL_FREQUENCY = 15;     /* rad/s */
static const float PULL_ACCELERATION = 200; /* m/s^2 */
/* The friction of the fingers, without which a held body would swing for ever. */
static const float SPIN_DECAY = 6; /* 1/s */

typedef struct Hold {
    HkBodyId body;
    vec3s offset; /* m, from its centre, in world axes */
    bool turns;
} Hold;

static bool take_hold(HkWorld *world, int sheet, Grip grip, Hold *hold)
{
    const HkBodyId body = hk_inspect_body_by_id(world, grip.body);
    if (!hk_body_is_valid(body) || !(hk_body_mass(body) > 0))
        return false;
    *hold = (Hold){body, glms_mat3_mulv(hk_body_rotation(body), grip.point), sheet_has_torque(sheet)};
    return true;
}

static vec3s velocity_of_point(const Hold *hold, const HkBody *state)
{
    const vec3s spin = hold->turns ? state->angular_velocity : glms_vec3_zero();
    return glms_vec3_add(state->velocity, glms_vec3_cross(spin, hold->offset));
}

/* A point that can also swing about the centre gives way more easily. A trial on a copy shows how much. */
static float ease_of_point(const Hold *hold, vec3s direction)
{
    HkBody trial = hk_body_state(hold->body);
    trial.velocity = trial.angular_velocity = glms_vec3_zero();
    apply_impulse_at(&trial, glms_vec3_scale_as(direction, hk_body_mass(hold->body)), hold->offset);
    return fmaxf(1, glms_vec3_norm(velocity_of_point(hold, &trial)));
}

static void change_velocity(const Hold *hold, vec3s change)
{
    const vec3s before = hk_body_velocity(hold->body);
    if (hold->turns) {
        change = glms_vec3_divs(change, ease_of_point(hold, change));
        hk_body_apply_impulse_at(hold->body, glms_vec3_scale(change, hk_body_mass(hold->body)), hold->offset);
    }
    hk_body_set_velocity(hold->body, glms_vec3_add(before, change));
}

void hand_push(HkWorld *world, int sheet, Grip grip, vec3s change)
{
    Hold hold;
    if (take_hold(world, sheet, grip, &hold))
        change_velocity(&hold, change);
}

void hand_pull(HkWorld *world, int sheet, Grip grip, vec3s target)
{
    Hold hold;
    if (!take_hold(world, sheet, grip, &hold))
        return;
    const HkBody state = hk_body_state(hold.body);
    const float dt = hk_world_settings(world).dt;
    const float frequency = fminf(PULL_FREQUENCY, 0.5F / dt); /* a long step needs a softer spring */
    const vec3s gap = glms_vec3_sub(target, glms_vec3_add(state.position, hold.offset));
    const vec3s pull = glms_vec3_sub(glms_vec3_scale(gap, frequency * frequency),
                                     glms_vec3_scale(velocity_of_point(&hold, &state), 2 * frequency));
    if (hold.turns)
        hk_body_set_angular_velocity(hold.body,
                                     glms_vec3_scale(state.angular_velocity, expf(-SPIN_DECAY * dt)));
    change_velocity(&hold, glms_vec3_scale(pull, dt * fminf(1, PULL_ACCELERATION / glms_vec3_norm(pull))));
}
