/* Joints in the solver: what happens before and after the passes of joint_passes.c. */
#include "physics/prefetch.h"

vec3s hk_joint_impulse(const Joint *joint)
{
    const JointConstraint *constraint = &joint->constraint;
    vec3s impulse = constraint->point.impulse;
    for (const JointRow *row = constraint->rows; row < constraint->rows + constraint->row_count; row++) {
        if (row->has_axis)
            impulse = add_scaled(impulse, row->axis.direction, row->axis.impulse);
    }
    return impulse;
}

static void choose_tolerances(Joint *joint)
{
    JointConstraint *constraint = &joint->constraint;
    const BodyMotion *a = &joint->a->motion;
    const BodyMotion *b = &joint->b->motion;
    float scale = speed_scale(joint->size);
    float bending = joint->size * glms_vec3_distance(a->before_forces.angular, b->before_forces.angular);
    bool rough = a->rests_on_contact || b->rests_on_contact;
    constraint->is_rough = rough;
    constraint->settled_speed = rough ? ROUGH_SETTLED_SPEED * scale + ROUGH_SETTLED_FRACTION * bending
                                      : JOINT_SETTLED_SPEED * scale + JOINT_SETTLED_FRACTION * bending;
    constraint->strained_speed =
        (rough ? ROUGH_STRAINED_SPEED : JOINT_STRAINED_SPEED) * scale + JOINT_STRAINED_FRACTION * bending;
}

static void prepare_for_passes(const HkWorld *world, Joint *joint)
{
    JointConstraint *constraint = &joint->constraint;
    hk_measure_joint(world, joint);
    hk_prepare_joint(world, joint);
    for (JointRow *row = constraint->rows; row < constraint->rows + constraint->row_count; row++) {
        if (row->role == ROLE_SPRING)
            row->position = hk_spring_row_position(world, joint, row);
    }
    choose_tolerances(joint);
    constraint->last_change = INFINITY;
    /* In the first pass, its contacts will have left the spins far from their final values. */
    if (constraint->is_rough)
        hk_aim_joint(world, joint);
}

static void prepare(HkWorld *world)
{
    Joints *joints = &world->joints;
    joints->active.count = 0;
    for (int i = 0; i < joints->all.count; i++) {
        Joint *joint = &joints->all.items[i];
        if (can_move_either(joint->a, joint->b))
            joints->active.items[joints->active.count++] = joint;
    }
    for (int i = 0; i < joints->active.count; i++) {
        prefetch_joint(joints, i, 0, offsetof(Joint, constraint.rows[3]));
        prepare_for_passes(world, joints->active.items[i]);
    }
}

static void warm_start_joint(const HkWorld *world, Joint *joint)
{
    JointConstraint *constraint = &joint->constraint;
    float time = world->substep.impulse_time;
    if (has_point(joint)) {
        HkBallJoint *point = &constraint->point;
        point->impulse = glms_vec3_scale(joint->point_force, time);
        world->hooks.apply_impulse_at(&joint->a->state, glms_vec3_negate(point->impulse), point->offset_a);
        world->hooks.apply_impulse_at(&joint->b->state, point->impulse, point->offset_b);
    }
    for (int i = 0; i < constraint->row_count; i++) {
        JointRow *row = &constraint->rows[i];
        if (joint->row_forces[i] == 0.0f)
            continue;
        if (!row->has_axis)
            hk_prepare_joint_row(world, joint, row);
        if (row->axis.mass > 0.0f)
            give_impulse(joint, row, joint->row_forces[i] * time);
    }
}

static void warm_start(HkWorld *world)
{
    for (int i = 0; world->settings.warm_starting && i < world->joints.active.count; i++) {
        prefetch_joint(&world->joints, i, offsetof(Joint, point_force), offsetof(Joint, constraint.rows[2]));
        warm_start_joint(world, world->joints.active.items[i]);
    }
}

static float longest_substep(HkWorld *world)
{
    float longest = INFINITY;
    for (int i = 0; i < world->joints.active.count; i++) {
        const Joint *joint = world->joints.active.items[i];
        float rate_squared = hk_joint_rate_squared(joint);
        if (rate_squared * longest * longest > 1.0f)
            require_substep(world, &longest, 1.0f / sqrtf(rate_squared),
                            joint->b->fixed ? joint->a : joint->b, LIMIT_JOINT);
    }
    return longest;
}

/* N m s, all that the joint has given to b in this substep, about b's anchor. */
static vec3s angular_impulse_of(const Joint *joint, vec3s impulse)
{
    const JointConstraint *constraint = &joint->constraint;
    vec3s about_centre = glms_vec3_zero();
    for (const JointRow *row = constraint->rows; row < constraint->rows + constraint->row_count; row++) {
        if (row->axis.impulse != 0.0f)
            about_centre = add_scaled(about_centre, row->axis.arm_b, row->axis.impulse);
    }
    vec3s of_rows = glms_vec3_sub(impulse, constraint->point.impulse);
    return glms_vec3_sub(about_centre, glms_vec3_cross(constraint->point.offset_b, of_rows));
}

static void store_impulses_of(const Substep *substep, Joint *joint)
{
    const JointConstraint *constraint = &joint->constraint;
    float per_time = 1.0f / substep->impulse_time;
    vec3s impulse = hk_joint_impulse(joint);
    vec3s force = glms_vec3_scale(impulse, per_time);
    vec3s torque = glms_vec3_scale(angular_impulse_of(joint, impulse), per_time);
    float weight = weight_in_step(substep);
    joint->force = substep->is_first ? force : glms_vec3_lerp(joint->force, force, weight);
    joint->torque = substep->is_first ? torque : glms_vec3_lerp(joint->torque, torque, weight);
    joint->angle = joint->measured.angle;

    /* A jerk is over in one substep. Starting the next from its impulse would make the bodies rebound, and
     * gain energy. So only a load that has lasted is inherited in full. */
    float load = glms_vec3_norm(force);
    float lasting = load > MAX_LOAD_GROWTH * joint->load ? MAX_LOAD_GROWTH * joint->load / load : 1.0f;
    float inherited = lasting * per_time;
    joint->load = load;
    joint->lasting_force = glms_vec3_scale(force, lasting);
    joint->point_force = glms_vec3_scale(constraint->point.impulse, inherited);
    for (int i = 0; i < constraint->row_count; i++)
        joint->row_forces[i] = constraint->rows[i].axis.impulse * inherited;
}

static void store_impulses(HkWorld *world)
{
    for (int i = 0; i < world->joints.active.count; i++) {
        prefetch_joint(&world->joints, i, offsetof(Joint, settings), offsetof(Joint, constraint.rows[2]));
        Joint *joint = world->joints.active.items[i];
        store_impulses_of(&world->substep, joint);
        /* A motor that is trying to move its bodies keeps them awake, however slow it is. */
        if (joint->settings.max_force > 0.0f && joint->settings.target_speed != 0.0f)
            joint->a->sleep.rest_time = joint->b->sleep.rest_time = -world->settings.dt;
    }
}

static void add_to_readings(HkWorld *world, float factor)
{
    for (int i = 0; i < world->joints.active.count; i++) {
        Joint *joint = world->joints.active.items[i];
        vec3s impulse = hk_joint_impulse(joint);
        joint->force = add_scaled(joint->force, impulse, factor);
        joint->torque = add_scaled(joint->torque, angular_impulse_of(joint, impulse), factor);
    }
}

const ConstraintType hk_joint_constraints = {
    .prepare = prepare,
    .warm_start = warm_start,
    .solve = hk_solve_joints,
    .longest_substep = longest_substep,
    .store_impulses = store_impulses,
    .add_to_readings = add_to_readings,
    .correct_positions = hk_correct_joints,
};
