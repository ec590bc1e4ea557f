/* Phases 3 and 6: forces change the velocities, and the velocities change the positions.
 *
 * Positions move by the new velocities, which is called semi-implicit (or symplectic) Euler. That order keeps
 * the energy of springs and orbits steady. The explicit_euler setting shows what the other order does. */
#include "physics/arguments.h"
#include "physics/phases.h"

static void update_velocity(const HkWorld *world, HkBody *state, vec3s gravity, float damping, float dt)
{
    world->hooks.integrate_velocity(state, gravity, damping, dt);
    if (has_feature(world, FEATURE_ROTATION) && !(is_zero(state->angular_velocity) && is_zero(state->torque)))
        world->hooks.integrate_spin(state, damping, dt);
}

static void turn(const HkWorld *world, HkBody *state, float dt)
{
    world->hooks.integrate_orientation(state, dt);
    hk_update_matrices(world, state);
}

/* Turns a body about one of its own axes. It turns only by the difference between the spin that its momentum
 * gives it about that axis, and the spin that a ball with the moment `ball_moment` would have. */
static void twist(const HkWorld *world, HkBody *state, vec3s momentum, int axis, float ball_moment, float dt)
{
    float extra = 1.0f / state->inertia.raw[axis] - 1.0f / ball_moment;
    if (extra == 0.0f)
        return;
    vec3s about = state->rotation.col[axis];
    state->angular_velocity = glms_vec3_scale(about, extra * glms_vec3_dot(momentum, about));
    world->hooks.integrate_orientation(state, dt);
    state->rotation = world->hooks.quat_get_rotation_matrix(state->orientation);
}

/* Turns a body whose moments of inertia differ. This formula is given by the engine, and is not a hook.
 *
 * Such a body keeps its angular momentum as it turns, but not its angular velocity. The motion is split into
 * simple turns (a splitting method): the body turns about its momentum as if it were a ball whose moment of
 * inertia is the middle one of its three, and twists about the axes of the other two to make up the
 * difference. Each of these turns is exact at any speed, so errors in the energy do not build up, however
 * thin the body is. */
static void tumble(const HkWorld *world, HkBody *state, float dt)
{
    const float *moments = state->inertia.raw;
    int smallest = moments[1] < moments[0] ? 1 : 0;
    int largest = 1 - smallest;
    if (moments[2] < moments[smallest])
        smallest = 2;
    else if (moments[2] > moments[largest])
        largest = 2;
    float middle = moments[3 - smallest - largest];

    vec3s momentum = world->hooks.angular_momentum(state);
    twist(world, state, momentum, largest, middle, 0.5f * dt);
    twist(world, state, momentum, smallest, middle, dt);
    twist(world, state, momentum, largest, middle, 0.5f * dt);
    state->angular_velocity = glms_vec3_divs(momentum, middle);
    turn(world, state, dt);
    state->angular_velocity = glms_mat3_mulv(state->inverse_inertia, momentum);
}

static void update_position(const HkWorld *world, HkBody *state, float dt)
{
    world->hooks.integrate_position(state, dt);
    if (!has_feature(world, FEATURE_ROTATION) || is_zero(state->angular_velocity))
        return;

    bool free_to_turn = glms_vec3_min(state->inertia) > 0.0f;
    if (free_to_turn && !has_isotropic_inertia(state))
        tumble(world, state, dt);
    else
        turn(world, state, dt);
}

void hk_integrate_velocities(HkWorld *world)
{
    const HkSettings *settings = &world->settings;
    for (int i = 0; i < world->moving.count; i++) {
        Body *body = world->moving.items[i];
        body->start.velocity = body->state.velocity;
        body->start.angular_velocity = body->state.angular_velocity;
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

/* Explicit Euler: puts the old velocities back while the body moves, and then restores the new ones. */
static void move_by_old_velocity(const HkWorld *world, Body *body)
{
    HkBody *state = &body->state;
    vec3s new_velocity = state->velocity;
    vec3s added_spin = glms_vec3_sub(state->angular_velocity, body->start.angular_velocity);
    state->velocity = body->start.velocity;
    state->angular_velocity = body->start.angular_velocity;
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
    /* Balls that fell asleep while spinning go on turning, unless they have just been woken. */
    for (int i = 0; i < world->sleep.spinning.count; i++) {
        Body *ball = world->sleep.spinning.items[i];
        if (!ball->moving)
            update_position(world, &ball->state, world->settings.dt);
    }
}

void hk_body_update_velocity(HkBodyId body, vec3s gravity, float damping, float dt)
{
    ApiCall call = API_CALL(body.world);
    if (!hk_check_fraction(call, "damping", damping) || !hk_check_positive(call, "the step dt", dt))
        return;
    Body *record = hk_body_to_change(call, body, "gravity", gravity);
    if (record)
        update_velocity(body.world, &record->state, gravity, damping, dt);
}

void hk_body_update_position(HkBodyId body, float dt)
{
    ApiCall call = API_CALL(body.world);
    Body *record = hk_checked_body(call, "body", body);
    if (!record || !hk_check_positive(call, "the step dt", dt))
        return;
    hk_disturb(record);
    update_position(body.world, &record->state, dt);
}

bool hk_body_set_velocity_function(HkBodyId body, HkVelocityFunction *function)
{
    Body *record = hk_checked_body(API_CALL(body.world), "body", body);
    if (!record)
        return false;
    record->velocity_function = function;
    hk_disturb(record);
    return true;
}

bool hk_body_set_position_function(HkBodyId body, HkPositionFunction *function)
{
    Body *record = hk_checked_body(API_CALL(body.world), "body", body);
    if (!record)
        return false;
    record->position_function = function;
    hk_disturb(record);
    return true;
}
