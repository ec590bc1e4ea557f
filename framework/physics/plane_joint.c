/* The plane joint: holds a body in z = 0, and drives it with three motors.
 *
 * The solver's passes keep the body from moving out of the plane. What tilt creeps in all the same, or was
 * there from the start, is removed at the end of each step. */
#include "physics/bodies.h"
#include "physics/phases.h"

void hk_warm_start_motors(HkWorld *world)
{
    for (int i = 0; i < world->jointed.count; i++) {
        HkBody *state = &world->jointed.items[i]->state;
        HkPlaneJoint *joint = &world->jointed.items[i]->plane_joint;
        if (!world->settings.warm_starting)
            joint->x.impulse = joint->y.impulse = joint->angle.impulse = 0.0f;
        vec3s push = {{joint->x.impulse, joint->y.impulse, 0.0f}};
        state->velocity = add_scaled(state->velocity, push, state->inverse_mass);
        state->angular_velocity.z += joint->angle.impulse * state->inverse_inertia.raw[2][2];
    }
}

void hk_solve_plane_joints(HkWorld *world)
{
    for (int i = 0; i < world->jointed.count; i++) {
        Body *body = world->jointed.items[i];
        world->hooks.drive_motors(&body->plane_joint, &body->state, world->settings.dt);
        world->hooks.hold_in_plane(&body->state);
    }
}

void hk_flatten_jointed_bodies(HkWorld *world)
{
    for (int i = 0; i < world->jointed.count; i++) {
        HkBody *state = &world->jointed.items[i]->state;
        world->hooks.hold_in_plane(state);
        state->orientation = world->hooks.remove_tilt(state->orientation);
        hk_renew_matrices(world, state);
    }
}

static Body *need_joint(Call call, HkBodyId body, bool wanted)
{
    Body *record = hk_need_body(call, "body", body);
    if (!record || !hk_need_sheet(call, SHEET_JOINTS))
        return NULL;
    if (record->has_plane_joint == wanted)
        return record;
    if (wanted)
        hk_refuse(call, "body \"%s\" has no plane joint. Call hk_plane_joint_add first.", record->name);
    else
        hk_refuse(call, "body \"%s\" has a plane joint already; one is all it needs.", record->name);
    return NULL;
}

static bool set_joint(Call call, HkBodyId body, bool present)
{
    Body *record = need_joint(call, body, !present);
    if (!record || !hk_need_between_steps(call))
        return false;
    record->has_plane_joint = present;
    record->plane_joint = (HkPlaneJoint){0};
    hk_disturb(record);
    return true;
}

bool hk_plane_joint_add(HkBodyId body)
{
    return set_joint(CALL(body.world), body, true);
}

bool hk_plane_joint_remove(HkBodyId body)
{
    return set_joint(CALL(body.world), body, false);
}

bool hk_plane_joint_set_motor(HkBodyId body, HkMotorKind motor, float target_speed, float max_force)
{
    Call call = CALL(body.world);
    Body *record = need_joint(call, body, true);
    if (!record || !hk_need_finite(call, "target_speed", target_speed) ||
        !hk_need_not_negative(call, "max_force", max_force))
        return false;
    if (motor != HK_MOTOR_X && motor != HK_MOTOR_Y && motor != HK_MOTOR_ANGLE)
        return hk_refuse(call, "motor is %d; it must be HK_MOTOR_X, HK_MOTOR_Y or HK_MOTOR_ANGLE.",
                         (int)motor);

    HkMotor *motors[] = {&record->plane_joint.x, &record->plane_joint.y, &record->plane_joint.angle};
    motors[motor]->target_speed = target_speed;
    motors[motor]->max_force = max_force;
    hk_disturb(record);
    return true;
}
