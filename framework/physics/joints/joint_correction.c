/* Position correction for joints: closes the gaps, tilts and overshot limits that are left after a substep.
 *
 * The bodies are moved by the same hooks that change their velocities. For a moment, each body's velocity
 * stands for how far it has been displaced, and the joint is solved for a step of one second.
 *
 * Closing one joint opens its neighbours, so they are checked again, until all are nearly closed. Joints that
 * nothing has touched are left out, so a ragdoll that lands costs nothing for those that lie still. */
#include "physics/prefetch.h"

/* rad, axis times angle: the turn from one orientation to another. It is right for small turns, and never
 * small for large ones. */
static vec3s turn_between(const HkWorld *world, HkQuat from, HkQuat to)
{
    HkQuat turn = world->hooks.quat_multiply(to, (HkQuat){-from.x, -from.y, -from.z, from.w});
    return glms_vec3_scale((vec3s){{turn.x, turn.y, turn.z}}, turn.w < 0.0f ? -2.0f : 2.0f);
}

static bool is_small_turn(vec3s turn)
{
    return glms_vec3_norm2(turn) < MAX_UNMEASURED_TURN * MAX_UNMEASURED_TURN;
}

/* A joint whose bodies have hardly turned keeps its rows and their masses, unless it may have slid. */
static void measure_if_needed(const HkWorld *world, Joint *joint)
{
    joint->measured.turns[0] =
        turn_between(world, joint->measured.orientations[0], joint->a->state.orientation);
    joint->measured.turns[1] =
        turn_between(world, joint->measured.orientations[1], joint->b->state.orientation);
    if (!is_small_turn(joint->measured.turns[0]) || !is_small_turn(joint->measured.turns[1]) ||
        !has_point(joint)) {
        hk_measure_joint(world, joint);
        joint->measured.turns[0] = joint->measured.turns[1] = glms_vec3_zero();
    }
}

/* How much of an error to remove, both in rad or as a fraction of the joint's size. Some of it stays, because
 * a sudden correction would lift a resting limb off the floor, and it would fall back. An
 * error that is too large to be corrected along straight lines is left to later rounds. */
static float amount_to_correct(const Joint *joint, float error)
{
    float allowed = joint->constraint.is_rough ? ROUGH_JOINT_ERROR : ALLOWED_JOINT_ERROR;
    return error > allowed ? glm_min(error - KEPT_ERROR_FRACTION * allowed, MAX_JOINT_CORRECTION) : 0.0f;
}

/* Returns the amount that it has corrected. */
static float correct_point(const HkWorld *world, Joint *joint)
{
    JointConstraint *constraint = &joint->constraint;
    vec3s displacement = current_parting_velocity(joint);
    vec3s gap = glms_vec3_add(constraint->point.gap, displacement);
    float error = glms_vec3_norm(gap) / joint->size;
    float amount = amount_to_correct(joint, error);
    if (amount == 0.0f)
        return 0.0f;
    if (!constraint->has_masses)
        hk_prepare_joint(world, joint);
    world->joints.hooks.solve_ball_joint(&constraint->point, add_scaled(displacement, gap, -amount / error),
                                         &joint->a->state, &joint->b->state);
    return amount;
}

/* The hook sees a row that starts in the right place, and whose speed would carry it `excess` beyond that. */
static float impulse_to_remove(const HkJointHooks *hooks, const JointRow *row, float excess)
{
    HkJointRow state = {.speed = excess, .mass = row->axis.mass};
    if (row->role == ROLE_LOCK)
        return hooks->locked_row_impulse(&state, 0.0f);
    state.position = excess > 0.0f ? row->upper : row->lower;
    return hooks->limit_row_impulse(&state, row->lower, row->upper, 1.0f);
}

/* Returns the amount that it has corrected. */
static float correct_row(const HkWorld *world, Joint *joint, JointRow *row)
{
    float reached = row->position + row_speed(joint, row);
    float error = row->role == ROLE_LIMIT ? reached - glm_clamp(reached, row->lower, row->upper) : reached;
    float unit = row->slides ? joint->size : 1.0f;
    float amount = amount_to_correct(joint, fabsf(error) / unit);
    if (amount == 0.0f)
        return 0.0f;
    if (!joint->constraint.has_masses)
        hk_prepare_joint(world, joint);
    if (!row->has_axis)
        hk_prepare_joint_row(world, joint, row);
    if (row->axis.mass == 0.0f)
        return 0.0f;
    float impulse = impulse_to_remove(&world->joints.hooks, row, copysignf(amount * unit, error));
    apply_along_axis(&row->axis, impulse, &joint->a->state, &joint->b->state);
    return amount;
}

/* Moves the body by what has been added to the velocities `before`, and marks its joints. */
static void displace(HkWorld *world, Body *body, Velocities before)
{
    if (body->fixed)
        return;
    HkBody *state = &body->state;
    state->position = glms_vec3_add(state->position, glms_vec3_sub(state->velocity, before.linear));
    body->solver.pending_turn =
        glms_vec3_add(body->solver.pending_turn, glms_vec3_sub(state->angular_velocity, before.angular));
    world->solver.any_pending_turns = true;
    for (int end = body->joints.first_link_end; end >= 0; end = next_link_end(world, end)) {
        Joint *joint = joint_of_link(world, link_of_end(world, end));
        if (joint)
            joint->constraint.needs_checking = true;
    }
}

/* Returns the amount that it has corrected. */
static float correct_joint(HkWorld *world, Joint *joint)
{
    JointConstraint *constraint = &joint->constraint;
    HkBody *a = &joint->a->state;
    HkBody *b = &joint->b->state;
    Velocities real_a = velocities_of(a);
    Velocities real_b = velocities_of(b);
    Velocities moved_a = {glms_vec3_zero(),
                          glms_vec3_add(joint->measured.turns[0], joint->a->solver.pending_turn)};
    Velocities moved_b = {glms_vec3_sub(glms_vec3_sub(b->position, a->position), joint->measured.span),
                          glms_vec3_add(joint->measured.turns[1], joint->b->solver.pending_turn)};
    set_velocities(a, moved_a);
    set_velocities(b, moved_b);

    float amount = has_point(joint) ? correct_point(world, joint) : 0.0f;
    for (JointRow *row = constraint->rows; row < constraint->rows + constraint->row_count; row++) {
        if (row->role == ROLE_LOCK || row->role == ROLE_LIMIT)
            amount += correct_row(world, joint, row);
    }
    if (amount > 0.0f) {
        displace(world, joint->a, moved_a);
        displace(world, joint->b, moved_b);
    }
    constraint->needs_checking = false;
    set_velocities(a, real_a);
    set_velocities(b, real_b);
    return amount;
}

/* Returns the largest amount that it has corrected. */
static float make_pass(HkWorld *world)
{
    float largest = 0.0f;
    for (int i = 0; i < world->joints.active.count; i++) {
        Joint *joint = world->joints.active.items[i];
        if (joint->constraint.needs_checking)
            largest = glm_max(largest, correct_joint(world, joint));
    }
    return largest;
}

/* A round treats all turns as straight lines. Returns the largest amount that its first pass corrected. */
static float make_round(HkWorld *world)
{
    float first = 0.0f;
    for (int i = 0; i < world->joints.active.count; i++) {
        prefetch_joint(&world->joints, i, offsetof(Joint, measured), offsetof(Joint, constraint.rows[2]));
        Joint *joint = world->joints.active.items[i];
        measure_if_needed(world, joint);
        first = glm_max(first, correct_joint(world, joint));
    }
    float error = first;
    for (int pass = 1; error > 0.0f && pass < JOINT_CORRECTION_PASSES; pass++)
        error = make_pass(world);
    return first;
}

/* A correction works on the solver's own rows, and loses their accumulated impulses. But the solver is needed
 * again if a soft body pushes something, and motors and springs would then do their work twice. So in a world
 * with soft bodies the rows are set aside meanwhile. Returns for how many joints. */
static int set_constraints_aside(HkWorld *world)
{
    Joints *joints = &world->joints;
    if (world->soft_bodies.count == 0)
        return 0;
    if (!ARRAY_RESERVE(joints->set_aside, joints->all.count)) {
        world->out_of_memory = true;
        return 0;
    }
    for (int i = 0; i < joints->active.count; i++)
        joints->set_aside.items[i] = joints->active.items[i]->constraint;
    return joints->active.count;
}

void hk_correct_joints(HkWorld *world)
{
    int set_aside = set_constraints_aside(world);
    for (int round = 1; make_round(world) > LARGE_JOINT_CORRECTION && round < JOINT_CORRECTION_ROUNDS;
         round++)
        hk_apply_pending_turns(world);
    for (int i = 0; i < set_aside; i++)
        world->joints.active.items[i]->constraint = world->joints.set_aside.items[i];
}
