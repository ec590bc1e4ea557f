/* Phases 2 and 6: forces change the velocities, and the velocities change the positions.
 *
 * Positions move by the new velocities, which is called semi-implicit (or symplectic) Euler. That order keeps
 * the energy of springs and orbits steady. The explicit_euler setting shows what the other order does. */
#include "physics/arguments.h"
#include "physics/phases.h"
#include "physics/prefetch.h"

static void update_velocity(const HkWorld *world, HkBody *state, vec3s gravity, float damping, float dt)
{
    world->hooks.integrate_velocity(state, gravity, damping, dt);
    if (has_feature(world, FEATURE_ROTATION) && !(is_zero(state->angular_velocity) && is_zero(state->torque)))
        world->hooks.integrate_spin(state, damping, dt);
}

static void update_position(const HkWorld *world, Body *body, float dt)
{
    world->hooks.integrate_position(&body->state, dt);
    if (has_feature(world, FEATURE_ROTATION) && !is_zero(body->state.angular_velocity))
        hk_turn_body(world, body, dt);
}

static void measure_gain(Body *body)
{
    const Velocities *before = &body->motion.before_forces;
    body->motion.gain = (Velocities){glms_vec3_sub(body->state.velocity, before->linear),
                                     glms_vec3_sub(body->state.angular_velocity, before->angular)};
    body->motion.start_position = body->state.position;
}

void hk_integrate_velocities(HkWorld *world)
{
    const HkSettings *settings = &world->settings;
    bool any_functions = false;
    for (int i = 0; i < world->moving.count; i++) {
        prefetch_for_moving(&world->moving, i);
        Body *body = world->moving.items[i];
        forget_last_step(body);
        remember_start(body);
        if (body->velocity_function)
            body->velocity_function(body->handle, settings->gravity, settings->damping, settings->dt);
        else if (!body->fixed)
            update_velocity(world, &body->state, settings->gravity, settings->damping, settings->dt);
        measure_gain(body);
        if (body->sleep.was_disturbed && can_collide(body))
            hk_warn_if_too_fast(world, body);
        any_functions |= body->velocity_function || body->position_function;
    }
    world->accelerated_count = world->moving.count;

    world->step_starts.count = 0;
    for (int i = 0; any_functions && i < world->moving.count; i++) {
        Body *body = world->moving.items[i];
        measure_gain(body); /* another body's velocity function may have changed it */
        StepStart *start = body->position_function ? APPEND(world, world->step_starts) : NULL;
        if (start)
            *start = (StepStart){body, body->state.position, body->state.orientation};
    }
}

void hk_accelerate_woken_bodies(HkWorld *world)
{
    for (; world->accelerated_count < world->moving.count; world->accelerated_count++) {
        Body *body = world->moving.items[world->accelerated_count];
        forget_last_step(body);
        remember_start(body);
        body->motion.takes_shares = body->joints.spring_count == 0;
        /* Its gain is still the one from before it fell asleep, and its forces cannot have changed since. */
        set_velocities(&body->state, expected_velocities(world, body));
    }
}

static bool step_is_divided(const HkWorld *world)
{
    return world->substep.dt != world->settings.dt;
}

static void move(const HkWorld *world, Body *body)
{
    if (body->position_function && !step_is_divided(world))
        body->position_function(body->handle, world->settings.dt);
    else
        update_position(world, body, world->substep.dt);
}

/* Explicit Euler: puts the old velocities back while the body moves, and then restores the new ones. */
static void move_by_old_velocity(const HkWorld *world, Body *body)
{
    HkBody *state = &body->state;
    vec3s new_velocity = state->velocity;
    vec3s added_spin = glms_vec3_sub(state->angular_velocity, body->motion.before_forces.angular);
    set_velocities(state, body->motion.before_forces);
    move(world, body);
    state->velocity = new_velocity;
    state->angular_velocity = glms_vec3_add(state->angular_velocity, added_spin);
}

void hk_integrate_positions(HkWorld *world)
{
    /* A position function may wake more bodies. They have no part in this substep. */
    for (int i = 0; i < world->accelerated_count; i++) {
        prefetch_for_moving(&world->moving, i);
        Body *body = world->moving.items[i];
        body->motion.velocity_age = velocity_age(world, body);
        body->solver.last_turn = glms_vec3_scale(body->state.angular_velocity, world->substep.dt);
        if (world->settings.explicit_euler)
            move_by_old_velocity(world, body);
        else
            move(world, body);
        note_movement(world, body);
    }
}

/* A position function is called only once, for the whole step. So after substeps, the body goes back to where
 * it started, and the function moves it with the mean velocity that it had in them. */
static void move_again_by_function(HkWorld *world, const StepStart *start)
{
    Body *body = start->body;
    HkBody *state = &body->state;
    float dt = world->settings.dt;
    vec3s mean = glms_vec3_divs(glms_vec3_sub(state->position, start->position), dt);
    vec3s beyond_mean = body->fixed ? glms_vec3_zero() : glms_vec3_sub(state->velocity, mean);
    state->position = start->position;
    hk_assign_orientation(world, body, start->orientation);

    state->velocity = glms_vec3_sub(state->velocity, beyond_mean);
    body->position_function(body->handle, dt);
    state->velocity = glms_vec3_add(state->velocity, beyond_mean);
    note_movement(world, body);
}

/* A ball that fell asleep while spinning goes on turning, and is still damped. */
static void spin_in_sleep(const HkWorld *world, Body *ball)
{
    if (has_feature(world, FEATURE_ROTATION))
        world->hooks.integrate_spin(&ball->state, world->settings.damping, world->settings.dt);
    update_position(world, ball, world->settings.dt);
    hk_stop_spin_if_slow(ball);
}

void hk_finish_motion(HkWorld *world)
{
    for (int i = 0; step_is_divided(world) && i < world->step_starts.count; i++) {
        if (world->step_starts.items[i].body->position_function)
            move_again_by_function(world, &world->step_starts.items[i]);
    }
    for (int i = 0; i < world->sleep.spinning.count; i++) {
        if (world->sleep.spinning.items[i]->sleep.asleep)
            spin_in_sleep(world, world->sleep.spinning.items[i]);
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
    update_position(body.world, record, dt);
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
