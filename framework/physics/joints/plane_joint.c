/* The plane joint: its part in the solver, and the public functions that add, remove and drive it.
 *
 * The solver's passes stop the body from moving out of the plane. Any tilt that creeps in anyway, or that was
 * there from the start, is removed by position correction at the end of each step. */
#include "physics/arguments.h"

/* NULL if the body has none. */
static PlaneJoint *joint_of(const HkWorld *world, const Body *body)
{
    int index = body->joints.plane_joint_index;
    return index < 0 ? NULL : &world->plane_joints.all.items[index];
}

/* ---- In the solver ---- */

static void prepare(HkWorld *world)
{
    PlaneJoints *joints = &world->plane_joints;
    joints->active.count = 0;
    for (int i = 0; i < joints->all.count; i++) {
        PlaneJoint *joint = &joints->all.items[i];
        if (joint->body->moving && !joint->body->fixed)
            joints->active.items[joints->active.count++] = joint;
    }
}

static void warm_start(HkWorld *world)
{
    for (int i = 0; i < world->plane_joints.active.count; i++) {
        PlaneJoint *joint = world->plane_joints.active.items[i];
        HkPlaneJoint *motors = &joint->motors;
        HkBody *state = &joint->body->state;
        vec3s inherited = world->settings.warm_starting
                              ? glms_vec3_scale(joint->forces, world->substep.impulse_time)
                              : glms_vec3_zero();
        motors->x.impulse = inherited.x;
        motors->y.impulse = inherited.y;
        motors->angle.impulse = inherited.z;
        vec3s impulse = {{motors->x.impulse, motors->y.impulse, 0.0f}};
        state->velocity = add_scaled(state->velocity, impulse, state->inverse_mass);
        state->angular_velocity.z += motors->angle.impulse * state->inverse_inertia.raw[2][2];
    }
}

static Progress solve(HkWorld *world, int passes_left)
{
    (void)passes_left;
    bool settled = true;
    for (int i = 0; i < world->plane_joints.active.count; i++) {
        PlaneJoint *joint = world->plane_joints.active.items[i];
        Body *body = joint->body;
        Velocities before = velocities_of(&body->state);
        world->hooks.drive_motors(&joint->motors, &body->state, world->substep.dt);
        world->hooks.hold_in_plane(&body->state);
        float change = glms_vec3_distance(before.linear, body->state.velocity) +
                       glms_vec3_distance(before.angular, body->state.angular_velocity) * body->outer_radius;
        settled &= change <= SETTLED_SPEED * speed_scale(body->size);
    }
    return settled ? PROGRESS_SETTLED : PROGRESS_UNSETTLED;
}

static void store_impulses(HkWorld *world)
{
    for (int i = 0; i < world->plane_joints.active.count; i++) {
        PlaneJoint *joint = world->plane_joints.active.items[i];
        const HkPlaneJoint *motors = &joint->motors;
        vec3s impulses = {{motors->x.impulse, motors->y.impulse, motors->angle.impulse}};
        joint->forces = glms_vec3_divs(impulses, world->substep.impulse_time);
    }
}

static void correct_positions(HkWorld *world)
{
    /* The other constraints' corrections can tilt a body, so finish those first. */
    hk_apply_pending_turns(world);
    for (int i = 0; i < world->plane_joints.active.count; i++) {
        HkBody *state = &world->plane_joints.active.items[i]->body->state;
        world->hooks.hold_in_plane(state);
        state->orientation = world->hooks.remove_tilt(state->orientation);
        hk_update_matrices(world, world->plane_joints.active.items[i]->body);
    }
}

const ConstraintType hk_plane_joint_constraints = {
    .prepare = prepare,
    .warm_start = warm_start,
    .solve = solve,
    .store_impulses = store_impulses,
    .correct_positions = correct_positions,
};

static bool is_running(HkMotor motor)
{
    return motor.max_force > 0.0f && motor.target_speed != 0.0f;
}

bool hk_has_running_motor(const HkWorld *world, const Body *body)
{
    const PlaneJoint *joint = joint_of(world, body);
    return joint &&
           (is_running(joint->motors.x) || is_running(joint->motors.y) || is_running(joint->motors.angle));
}

/* ---- Adding, removing and driving ---- */

bool hk_plane_joint_add(HkBodyId body)
{
    ApiCall call = API_CALL(body.world);
    Body *record = hk_checked_body(call, "body", body);
    if (!record || !hk_check_feature(call, FEATURE_PLANE_JOINT))
        return false;
    if (joint_of(body.world, record))
        return hk_refuse(call, "body \"%s\" has a plane joint already; one is all it needs.", record->name);
    if (!hk_check_between_steps(call))
        return false;

    PlaneJoints *joints = &body.world->plane_joints;
    int index = joints->all.count;
    if (!ARRAY_RESERVE(joints->all, index + 1) || !ARRAY_RESERVE(joints->active, index + 1))
        return hk_refuse(call, "memory has run out. Use fewer joints.");
    joints->all.items[joints->all.count++] = (PlaneJoint){.body = record};
    record->joints.plane_joint_index = index;
    hk_disturb(record);
    return true;
}

void hk_free_plane_joint_of(HkWorld *world, Body *body)
{
    PlaneJoint *joint = joint_of(world, body);
    if (!joint)
        return;
    /* Fill the hole with the last joint. */
    *joint = world->plane_joints.all.items[--world->plane_joints.all.count];
    joint->body->joints.plane_joint_index = body->joints.plane_joint_index;
    body->joints.plane_joint_index = -1;
}

/* Returns the body's joint. If there is none, it refuses the call and returns NULL. */
static PlaneJoint *checked_joint(ApiCall call, HkBodyId body)
{
    Body *record = hk_checked_body(call, "body", body);
    if (!record || !hk_check_feature(call, FEATURE_PLANE_JOINT))
        return NULL;
    PlaneJoint *joint = joint_of(body.world, record);
    if (!joint)
        hk_refuse(call, "body \"%s\" has no plane joint. Call hk_plane_joint_add first.", record->name);
    return joint;
}

bool hk_plane_joint_remove(HkBodyId body)
{
    ApiCall call = API_CALL(body.world);
    const PlaneJoint *joint = checked_joint(call, body);
    if (!joint || !hk_check_between_steps(call))
        return false;
    hk_disturb(joint->body);
    hk_free_plane_joint_of(body.world, joint->body);
    return true;
}

bool hk_plane_joint_set_motor(HkBodyId body, HkMotorKind motor, float target_speed, float max_force)
{
    ApiCall call = API_CALL(body.world);
    PlaneJoint *joint = checked_joint(call, body);
    if (!joint || !hk_check_finite(call, "target_speed", target_speed) ||
        !hk_check_not_negative(call, "max_force", max_force))
        return false;
    if (motor != HK_MOTOR_X && motor != HK_MOTOR_Y && motor != HK_MOTOR_ANGLE)
        return hk_refuse(call, "motor is %d; it must be HK_MOTOR_X, HK_MOTOR_Y or HK_MOTOR_ANGLE.",
                         (int)motor);

    HkMotor *motors[] = {&joint->motors.x, &joint->motors.y, &joint->motors.angle};
    motors[motor]->target_speed = target_speed;
    motors[motor]->max_force = max_force;
    hk_disturb(joint->body);
    return true;
}
