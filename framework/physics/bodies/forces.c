/* The public functions that push a body with forces, torques and impulses.
 *
 * A force goes through its hook straight away. The result waits in the body's acceleration and torque until
 * the next step has used it. Two functions here have no hook, and are given by the engine:
 * hk_body_apply_impulse and hk_body_apply_angular_impulse. */
#include "physics/arguments.h"
#include "physics/phases.h"

void hk_assign_force(HkWorld *world, Body *body, vec3s force)
{
    body->force = force;
    body->state.acceleration = glms_vec3_zero();
    if (!is_zero(force))
        world->hooks.apply_force(&body->state, force);
}

static void clear_forces(Body *body)
{
    body->force = glms_vec3_zero();
    body->state.acceleration = glms_vec3_zero();
    body->state.torque = glms_vec3_zero();
}

void hk_clear_forces(HkWorld *world)
{
    for (int i = 0; i < world->bodies.count; i++) {
        Body *body = world->bodies.items[i];
        if (body->moving || body->fixed)
            clear_forces(body);
    }
}

bool hk_body_reset_forces(HkBodyId body)
{
    Body *record = hk_checked_body(API_CALL(body.world), "body", body);
    if (record)
        clear_forces(record);
    return record != NULL;
}

bool hk_body_set_force(HkBodyId body, vec3s force)
{
    Body *record = hk_body_to_change(API_CALL(body.world), body, "force", force);
    if (record)
        hk_assign_force(body.world, record, force);
    return record != NULL;
}

bool hk_body_apply_force(HkBodyId body, vec3s force)
{
    Body *record = hk_body_to_change(API_CALL(body.world), body, "force", force);
    if (!record)
        return false;
    record->force = glms_vec3_add(record->force, force);
    body.world->hooks.apply_force(&record->state, force);
    return true;
}

bool hk_body_apply_impulse(HkBodyId body, vec3s impulse)
{
    Body *record = hk_body_to_change(API_CALL(body.world), body, "impulse", impulse);
    if (record)
        record->state.velocity = add_scaled(record->state.velocity, impulse, record->state.inverse_mass);
    return record != NULL;
}

/* Like hk_body_to_change, but for a push that can turn the body, which needs a world with rotation. */
static Body *body_to_turn(ApiCall call, HkBodyId body, const char *name, vec3s push, vec3s offset)
{
    if (!body.world || !hk_check_feature(call, FEATURE_ROTATION) || !hk_check_vector(call, "offset", offset))
        return NULL;
    return hk_body_to_change(call, body, name, push);
}

bool hk_body_apply_force_at(HkBodyId body, vec3s force, vec3s offset)
{
    Body *record = body_to_turn(API_CALL(body.world), body, "force", force, offset);
    if (!record)
        return false;
    record->force = glms_vec3_add(record->force, force);
    body.world->hooks.apply_force_at(&record->state, force, offset);
    return true;
}

bool hk_body_apply_impulse_at(HkBodyId body, vec3s impulse, vec3s offset)
{
    Body *record = body_to_turn(API_CALL(body.world), body, "impulse", impulse, offset);
    if (record)
        body.world->hooks.apply_impulse_at(&record->state, impulse, offset);
    return record != NULL;
}

bool hk_body_apply_torque(HkBodyId body, vec3s torque)
{
    Body *record = body_to_turn(API_CALL(body.world), body, "torque", torque, glms_vec3_zero());
    if (record)
        record->state.torque = glms_vec3_add(record->state.torque, torque);
    return record != NULL;
}

bool hk_body_apply_couple(HkBodyId body, vec3s force, vec3s offset)
{
    Body *record = body_to_turn(API_CALL(body.world), body, "force", force, offset);
    if (!record)
        return false;
    body.world->hooks.apply_force_at(&record->state, force, offset);
    body.world->hooks.apply_force_at(&record->state, glms_vec3_negate(force), glms_vec3_negate(offset));
    return true;
}

bool hk_body_apply_angular_impulse(HkBodyId body, vec3s angular_impulse)
{
    Body *record =
        body_to_turn(API_CALL(body.world), body, "angular_impulse", angular_impulse, glms_vec3_zero());
    if (!record)
        return false;
    HkBody *state = &record->state;
    vec3s added_spin = glms_mat3_mulv(state->inverse_inertia, angular_impulse);
    state->angular_velocity = glms_vec3_add(state->angular_velocity, added_spin);
    return true;
}

bool hk_body_slew(HkBodyId body, vec3s target, float dt)
{
    ApiCall call = API_CALL(body.world);
    if (!body.world || !hk_check_feature(call, FEATURE_SLEW) || !hk_check_positive(call, "the step dt", dt))
        return false;
    Body *record = hk_body_to_change(call, body, "target", target);
    if (record)
        body.world->hooks.slew_to(&record->state, hk_centre_for(record, target), dt);
    return record != NULL;
}
