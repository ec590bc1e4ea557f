/* Works out the effective masses of a joint, in such a way that its rows do not disturb each other.
 *
 * Think of a motor on the hinge of a door. A plain angular impulse turns the door about its own centre, which
 * tears it off the hinge. The point must then pull it back, which undoes most of the turn, and so on for many
 * passes. To avoid that, each row's axis also includes the impulses with which the point and the earlier
 * locks would answer it. The motor then turns the door about the hinge, its effective mass is the door's true
 * moment of inertia about the hinge, and one pass solves the whole joint.
 *
 * This is Gram-Schmidt orthogonalisation, with the bodies' masses as the measure of a right angle. It is
 * given by the engine, and is not a hook. */
#include "physics/world.h"

/* If less than this fraction is left of a row's inverse mass, the rest is rounding: nothing can move it. */
#define MIN_MOBILITY 1e-6f

/* How much speed one axis gains from a unit of impulse along another. */
static inline float coupling(const Joint *joint, const HkAxis *measured, const HkAxis *pushed)
{
    float inverse_masses = joint->a->state.inverse_mass + joint->b->state.inverse_mass;
    return inverse_masses * glms_vec3_dot(measured->direction, pushed->direction) +
           glms_vec3_dot(measured->arm_a, pushed->spin_a) + glms_vec3_dot(measured->arm_b, pushed->spin_b);
}

/* Adds as much of the lock to the axis as it takes to leave the lock's speed unchanged. */
static void include_answer_of(const Joint *joint, const HkAxis *lock, HkAxis *axis)
{
    float amount = -lock->mass * coupling(joint, lock, axis);
    axis->direction = add_scaled(axis->direction, lock->direction, amount);
    axis->arm_a = add_scaled(axis->arm_a, lock->arm_a, amount);
    axis->arm_b = add_scaled(axis->arm_b, lock->arm_b, amount);
    axis->spin_a = add_scaled(axis->spin_a, lock->spin_a, amount);
    axis->spin_b = add_scaled(axis->spin_b, lock->spin_b, amount);
}

static void prepare_axis_at_anchors(const HkWorld *world, const Joint *joint, vec3s direction, HkAxis *axis)
{
    const HkBody *a = &joint->a->state;
    const HkBody *b = &joint->b->state;
    HkContact contact = {.normal = direction,
                         .point_a = glms_vec3_add(a->position, joint->constraint.point.offset_a),
                         .point_b = glms_vec3_add(b->position, joint->constraint.point.offset_b)};
    world->hooks.prepare_axis(&contact, a, b, axis);
}

/* The point answers a turning axis along a single direction, so it counts as one more lock along that. */
static void include_answer_of_point(const HkWorld *world, const Joint *joint, HkAxis *axis)
{
    const HkBallJoint *point = &joint->constraint.point;
    vec3s tearing = glms_vec3_add(glms_vec3_cross(axis->spin_a, point->offset_a),
                                  glms_vec3_cross(axis->spin_b, point->offset_b));
    vec3s direction = glms_vec3_normalize(glms_mat3_mulv(point->mass, tearing));
    if (is_zero(direction))
        return;
    HkAxis lock = {0};
    prepare_axis_at_anchors(world, joint, direction, &lock);
    include_answer_of(joint, &lock, axis);
}

void hk_prepare_joint_row(const HkWorld *world, const Joint *joint, JointRow *row)
{
    HkAxis *axis = &row->axis;
    *axis = (HkAxis){0};
    if (row->slides)
        prepare_axis_at_anchors(world, joint, row->along, axis);
    else
        world->hooks.prepare_turning_axis(row->along, &joint->a->state, &joint->b->state, axis);

    if (has_point(joint))
        include_answer_of_point(world, joint, axis);
    for (const JointRow *lock = joint->constraint.rows; lock < row && lock->role == ROLE_LOCK; lock++)
        include_answer_of(joint, &lock->axis, axis);

    float mobility = coupling(joint, axis, axis);
    axis->mass = mobility * axis->mass > MIN_MOBILITY ? 1.0f / mobility : 0.0f;
    axis->impulse = 0.0f;
    row->has_axis = true;
}

void hk_prepare_joint(const HkWorld *world, Joint *joint)
{
    JointConstraint *constraint = &joint->constraint;
    HkBallJoint *point = &constraint->point;
    if (has_point(joint))
        point->mass = world->joints.hooks.joint_mass_matrix(&joint->a->state, point->offset_a,
                                                            &joint->b->state, point->offset_b);
    for (int i = 0; i < constraint->row_count && constraint->rows[i].role != ROLE_LIMIT; i++)
        hk_prepare_joint_row(world, joint, &constraint->rows[i]);
    constraint->has_masses = true;
}
