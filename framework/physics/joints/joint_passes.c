/* The solver's passes over the joints. A pass solves a joint's point as one block, and then each of its rows.
 * The hooks give the size of every impulse.
 *
 * Most joints settle in a pass or two, and are then left out until something disturbs them. A few, such as
 * those of a ragdoll that is landing, need more passes than the rest of the world, and get them alone. */
#include "physics/prefetch.h"

/* ---- One joint ---- */

/* Most limits are far from their stops most of the time, and then need neither an axis nor their hook. */
ALWAYS_INLINE bool is_idle_limit(const JointRow *row, float speed, float dt)
{
    float reached = row->position + speed * dt;
    return row->role == ROLE_LIMIT && row->axis.impulse == 0.0f && reached >= row->lower &&
           reached <= row->upper;
}

ALWAYS_INLINE float ask_hook(const HkWorld *world, const Joint *joint, const JointRow *row, float speed)
{
    const HkJointHooks *hooks = &world->joints.hooks;
    HkJointRow state = {row->position, speed + row->drift, row->axis.mass, row->axis.impulse};
    switch (row->role) {
    case ROLE_LOCK:
        state.speed = speed;
        return hooks->locked_row_impulse(&state, -row->drift);
    case ROLE_SPRING:
        return hooks->soft_row_impulse(&state, joint->softness, world->substep.impulse_time);
    case ROLE_MOTOR:
        return hooks->motor_row_impulse(&state, row->target_speed, row->max_force,
                                        world->substep.impulse_time);
    default:
        return hooks->limit_row_impulse(&state, row->lower, row->upper, world->substep.dt);
    }
}

/* Returns by how much (m/s) it changed the speed of the bodies. */
ALWAYS_INLINE float solve_joint_row(const HkWorld *world, const Joint *joint, JointRow *row)
{
    float speed = row_speed(joint, row);
    if (is_idle_limit(row, speed + row->drift, world->substep.dt))
        return 0.0f;
    if (!row->has_axis)
        hk_prepare_joint_row(world, joint, row);
    if (row->axis.mass == 0.0f)
        return 0.0f;
    float impulse = ask_hook(world, joint, row, speed);
    give_impulse(joint, row, impulse);
    return fabsf(impulse) / row->axis.mass * (row->slides ? 1.0f : joint->size);
}

/* Likewise. */
ALWAYS_INLINE float solve_point(const HkWorld *world, Joint *joint)
{
    if (!has_point(joint))
        return 0.0f;
    HkBody *a = &joint->a->state;
    HkBody *b = &joint->b->state;
    HkBallJoint *point = &joint->constraint.point;
    vec3s before = point->impulse;
    world->joints.hooks.solve_ball_joint(point, joint->constraint.target_velocity, a, b);
    return glms_vec3_distance(point->impulse, before) * (a->inverse_mass + b->inverse_mass);
}

static float solve_joint(const HkWorld *world, Joint *joint)
{
    JointConstraint *constraint = &joint->constraint;
    float change = solve_point(world, joint);
    for (int i = 0; i < constraint->row_count; i++)
        change += solve_joint_row(world, joint, &constraint->rows[i]);
    return change;
}

/* (m/s)^2, how much something else has changed the velocities of the bodies since the joint was solved. */
static inline float disturbance_squared(const Joint *joint)
{
    const Velocities *solved = joint->constraint.solved;
    const HkBody *a = &joint->a->state;
    const HkBody *b = &joint->b->state;
    float linear = glms_vec3_distance2(a->velocity, solved[0].linear) +
                   glms_vec3_distance2(b->velocity, solved[1].linear);
    float angular = glms_vec3_distance2(a->angular_velocity, solved[0].angular) +
                    glms_vec3_distance2(b->angular_velocity, solved[1].angular);
    return linear + angular * joint->size * joint->size;
}

/* Solves the joint, unless that would change its speeds by less than `limit` (m/s). */
ALWAYS_INLINE Progress solve_if_needed(HkWorld *world, Joint *joint, float limit)
{
    JointConstraint *constraint = &joint->constraint;
    if (constraint->last_change <= limit && disturbance_squared(joint) <= limit * limit)
        return PROGRESS_SETTLED;

    /* A rough joint was aimed when it was prepared. */
    bool is_first_pass = isinf(constraint->last_change);
    if (!(constraint->is_rough && is_first_pass))
        hk_aim_joint(world, joint);
    constraint->last_change = solve_joint(world, joint);
    constraint->solved[0].linear = joint->a->state.velocity;
    constraint->solved[0].angular = joint->a->state.angular_velocity;
    constraint->solved[1].linear = joint->b->state.velocity;
    constraint->solved[1].angular = joint->b->state.angular_velocity;
    joint->a->solver.stirred_in = joint->b->solver.stirred_in = world->joints.pass;
    if (constraint->last_change > constraint->strained_speed)
        return PROGRESS_STRAINED;
    return constraint->last_change > limit ? PROGRESS_UNSETTLED : PROGRESS_SETTLED;
}

/* ---- All the joints ---- */

static void list_busy_constraints(HkWorld *world)
{
    Joints *joints = &world->joints;
    joints->busy.count = joints->busy_manifolds.count = 0;
    for (int i = 0; i < joints->active.count; i++) {
        Joint *joint = joints->active.items[i];
        if (is_either_stirred(joints, joint->a, joint->b))
            joints->busy.items[joints->busy.count++] = joint;
    }
    for (int i = 0; i < world->contacts.manifolds.count; i++) {
        const Manifold *manifold = &world->contacts.manifolds.items[i];
        int *entry = is_either_stirred(joints, manifold->a, manifold->b)
                         ? APPEND(world, joints->busy_manifolds)
                         : NULL;
        if (entry)
            *entry = i;
    }
}

/* What a jerk leaves unsolved would open the joints, and then become energy. So the joints that are still
 * busy go on, together with the contacts of their bodies, until none is strained. */
static void make_extra_passes(HkWorld *world)
{
    Joints *joints = &world->joints;
    bool strained = true;
    for (int pass = 0; strained && pass < EXTRA_JOINT_PASSES; pass++) {
        /* Most of them drop out in the first three passes. After that, the lists change slowly. */
        if (pass == 0 || pass % 8 == 3)
            list_busy_constraints(world);
        for (int i = 0; i < joints->busy_manifolds.count; i++) {
            const Manifold *manifold = &world->contacts.manifolds.items[joints->busy_manifolds.items[i]];
            if (is_either_stirred(joints, manifold->a, manifold->b))
                hk_solve_manifold(world, manifold);
        }
        joints->pass++;
        strained = false;
        for (int i = 0; i < joints->busy.count; i++) {
            Joint *joint = joints->busy.items[i];
            float limit = EXTRA_PASS_FRACTION * joint->constraint.strained_speed;
            strained |= solve_if_needed(world, joint, limit) == PROGRESS_STRAINED;
        }
    }
}

/* It never reports a strain, which would make the solver repeat its passes for the whole world. */
Progress hk_solve_joints(HkWorld *world, int passes_left)
{
    Joints *joints = &world->joints;
    Progress worst = PROGRESS_SETTLED;
    joints->pass++;
    for (int i = 0; i < joints->active.count; i++) {
        prefetch_joint(joints, i, offsetof(Joint, a), offsetof(Joint, constraint.point));
        Joint *joint = joints->active.items[i];
        Progress progress = solve_if_needed(world, joint, joint->constraint.settled_speed);
        worst = progress > worst ? progress : worst;
    }
    if (worst == PROGRESS_STRAINED && passes_left == 0)
        make_extra_passes(world);
    return worst == PROGRESS_SETTLED ? PROGRESS_SETTLED : PROGRESS_UNSETTLED;
}
