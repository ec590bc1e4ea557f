/* Phases 3 and 6: forces change velocities, and velocities change positions.
 *
 * Positions move by the new velocities (semi-implicit Euler). That order keeps the energy of springs and
 * orbits; the explicit_euler setting shows what the other order does. */
#include "physics/bodies.h"
#include "physics/phases.h"

static void update_velocity(const HkWorld *world, HkBody *state, vec3s gravity, float damping, float dt)
{
    world->hooks.integrate_velocity(state, gravity, damping, dt);
    if (world->sheet >= SHEET_ROTATION && !(is_zero(state->angular_velocity) && is_zero(state->torque)))
        world->hooks.integrate_spin(state, damping, dt);
}

static void turn(const HkWorld *world, HkBody *state, float dt)
{
    world->hooks.integrate_orientation(state, dt);
    hk_renew_matrices(world, state);
}

/* Turns a body about one of its own axes, by the spin that its momentum gives it there beyond what a ball
 * with the moment `ball` would have. */
static void twist(const HkWorld *world, HkBody *state, vec3s momentum, int axis, float ball, float dt)
{
    float extra = 1.0f / state->inertia.raw[axis] - 1.0f / ball;
    if (extra == 0.0f)
        return;
    vec3s about = state->rotation.col[axis];
    state->angular_velocity = glms_vec3_scale(about, extra * glms_vec3_dot(momentum, about));
    world->hooks.integrate_orientation(state, dt);
    state->rotation = world->hooks.quat_get_rotation_matrix(state->orientation);
}

/* A body with uneven inertia keeps its angular momentum as it turns, not its spin. It turns about that
 * momentum as a ball with its middle moment would, and twists about its other two axes. Each of these turns
 * is exact at any speed, so errors in the energy do not add up, however thin the body is. */
static void tumble(const HkWorld *world, HkBody *state, float dt)
{
    const float *moments = state->inertia.raw;
    int least = moments[1] < moments[0] ? 1 : 0;
    int most = 1 - least;
    if (moments[2] < moments[least])
        least = 2;
    else if (moments[2] > moments[most])
        most = 2;
    float middle = moments[3 - least - most];

    vec3s momentum = world->hooks.angular_momentum(state);
    twist(world, state, momentum, most, middle, 0.5f * dt);
    twist(world, state, momentum, least, middle, dt);
    twist(world, state, momentum, most, middle, 0.5f * dt);
    state->angular_velocity = glms_vec3_divs(momentum, middle);
    turn(world, state, dt);
    state->angular_velocity = glms_mat3_mulv(state->inverse_inertia, momentum);
}

static void update_position(const HkWorld *world, HkBody *state, float dt)
{
    world->hooks.integrate_position(state, dt);
    if (world->sheet < SHEET_ROTATION || is_zero(state->angular_velocity))
        return;

    bool free_to_turn = glms_vec3_min(state->inertia) > 0.0f;
    if (free_to_turn && !has_even_inertia(state))
        tumble(world, state, dt);
    else
        turn(world, state, dt);
}

void hk_integrate_velocities(HkWorld *world)
{
    const HkSettings *settings = &world->settings;
    for (int i = 0; i < world->moving.count; i++) {
        Body *body = world->moving.items[i];
        body->start_velocity = body->state.velocity;
        body->start_spin = body->state.angular_velocity;
        if (body->fixed)
            continue;
        if (body->velocity_function)
            body->velocity_function(body->handle, settings->gravity, settings->damping, settings->dt);
        else
            update_velocity(world, &body->state, settings->gravity, settings->damping, settings->dt);
    }
}

static void move(const HkWorld *world, Body *body)
{
    if (body->position_function)
        body->position_function(body->handle, world->settings.dt);
    else
        update_position(world, &body->state, world->settings.dt);
}

/* Takes this step's change of velocity away for the length of the move. */
static void move_by_old_velocity(const HkWorld *world, Body *body)
{
    HkBody *state = &body->state;
    vec3s new_velocity = state->velocity;
    vec3s added_spin = glms_vec3_sub(state->angular_velocity, body->start_spin);
    state->velocity = body->start_velocity;
    state->angular_velocity = body->start_spin;
    move(world, body);
    state->velocity = new_velocity;
    state->angular_velocity = glms_vec3_add(state->angular_velocity, added_spin);
}

void hk_integrate_positions(HkWorld *world)
{
    for (int i = 0; i < world->moving.count; i++) {
        if (world->settings.explicit_euler)
            move_by_old_velocity(world, world->moving.items[i]);
        else
            move(world, world->moving.items[i]);
    }
    for (int i = 0; i < world->spinning.count; i++) {
        Body *ball = world->spinning.items[i];
        if (!ball->moving)
            update_position(world, &ball->state, world->settings.dt);
    }
}

void hk_body_update_velocity(HkBodyId body, vec3s gravity, float damping, float dt)
{
    Call call = CALL(body.world);
    if (!hk_need_fraction(call, "damping", damping) || !hk_need_positive(call, "the step dt", dt))
        return;
    Body *record = hk_body_to_change(call, body, "gravity", gravity);
    if (record)
        update_velocity(body.world, &record->state, gravity, damping, dt);
}

void hk_body_update_position(HkBodyId body, float dt)
{
    Call call = CALL(body.world);
    Body *record = hk_need_body(call, "body", body);
    if (!record || !hk_need_positive(call, "the step dt", dt))
        return;
    hk_disturb(record);
    update_position(body.world, &record->state, dt);
}

bool hk_body_set_velocity_function(HkBodyId body, HkVelocityFunction *function)
{
    Body *record = hk_need_body(CALL(body.world), "body", body);
    if (!record)
        return false;
    record->velocity_function = function;
    hk_disturb(record);
    return true;
}

bool hk_body_set_position_function(HkBodyId body, HkPositionFunction *function)
{
    Body *record = hk_need_body(CALL(body.world), "body", body);
    if (!record)
        return false;
    record->position_function = function;
    hk_disturb(record);
    return true;
}
