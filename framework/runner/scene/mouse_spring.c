/* The mouse sets the velocity of a body's centre directly, so that it works before any hook is written. Only
 * the spin that results from pushing off centre is left to the student's apply_impulse_at. */
#include "runner/scene/mouse_spring.h"

#include "physics/inspect.h"

/* A dragged point follows the mouse on a critically damped spring: one that arrives as fast as it can without
 * overshooting. The pull is limited, so that it cannot force a body through a wall or tear a rope. */
static const float PULL_FREQUENCY = 15;         /* rad/s */
static const float MAX_PULL_ACCELERATION = 200; /* m/s^2 */
/* A held body's spin is damped, because it would otherwise swing for ever. */
static const float SPIN_DECAY = 6; /* 1/s */

typedef struct HeldPoint {
    HkBodyId body;
    vec3s offset; /* m, from its centre to the gripped point, in world axes */
    bool turns;   /* whether bodies can rotate in this sheet */
} HeldPoint;

static bool find_held_point(HkWorld *world, int sheet, Grip grip, HeldPoint *held)
{
    const HkBodyId body = hk_inspect_body_by_id(world, grip.body);
    if (!hk_body_is_valid(body) || !(hk_body_mass(body) > 0))
        return false;
    *held = (HeldPoint){body, glms_mat3_mulv(hk_body_rotation(body), grip.point), sheet_has_torque(sheet)};
    return true;
}

static vec3s velocity_of_point(const HeldPoint *held, const HkBody *state)
{
    const vec3s spin = held->turns ? state->angular_velocity : glms_vec3_zero();
    return glms_vec3_add(state->velocity, glms_vec3_cross(spin, held->offset));
}

/* An impulse moves a point faster if the body can also turn about its centre. Returns how many times faster,
 * which we measure by trying the impulse on a copy of the body. */
static float speed_gain_of_point(const HeldPoint *held, vec3s direction)
{
    HkBody trial = hk_body_state(held->body);
    trial.velocity = trial.angular_velocity = glms_vec3_zero();
    apply_impulse_at(&trial, glms_vec3_scale_as(direction, hk_body_mass(held->body)), held->offset);
    return fmaxf(1, glms_vec3_norm(velocity_of_point(held, &trial)));
}

static void change_velocity(const HeldPoint *held, vec3s change)
{
    const vec3s before = hk_body_velocity(held->body);
    if (held->turns) {
        change = glms_vec3_divs(change, speed_gain_of_point(held, change));
        hk_body_apply_impulse_at(held->body, glms_vec3_scale(change, hk_body_mass(held->body)), held->offset);
    }
    hk_body_set_velocity(held->body, glms_vec3_add(before, change));
}

void mouse_spring_push_body(HkWorld *world, int sheet, Grip grip, vec3s change)
{
    HeldPoint held;
    if (find_held_point(world, sheet, grip, &held))
        change_velocity(&held, change);
}

void mouse_spring_drag_body(HkWorld *world, int sheet, Grip grip, vec3s target)
{
    HeldPoint held;
    if (!find_held_point(world, sheet, grip, &held))
        return;
    const HkBody state = hk_body_state(held.body);
    const float dt = hk_world_settings(world).dt;
    const float frequency = fminf(PULL_FREQUENCY, 0.5F / dt); /* a long step needs a softer spring */
    const vec3s gap = glms_vec3_sub(target, glms_vec3_add(state.position, held.offset));
    const vec3s pull = glms_vec3_sub(glms_vec3_scale(gap, frequency * frequency),
                                     glms_vec3_scale(velocity_of_point(&held, &state), 2 * frequency));
    if (held.turns)
        hk_body_set_angular_velocity(held.body,
                                     glms_vec3_scale(state.angular_velocity, expf(-SPIN_DECAY * dt)));
    change_velocity(&held,
                    glms_vec3_scale(pull, dt * fminf(1, MAX_PULL_ACCELERATION / glms_vec3_norm(pull))));
}
