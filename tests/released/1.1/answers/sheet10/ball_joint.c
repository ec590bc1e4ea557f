/* Task 10.2: the ball joint (worksheets/sheet10).
 * Look at scene 120; check with `./hooke check 10.2`.
 *
 * A ball joint keeps a point of one body on a point of another, as a shoulder does. With the matrix of task
 * 10.1, a single impulse gets all three directions right at once. This is called a block solve. */
#include <hooke/sheet10/hooks.h>

/* Set the joint's offset_a, offset_b and gap. Leave its mass and its impulse alone. */
void locate_ball_joint(const HkAnchors *anchors, const HkBody *a, const HkBody *b, HkBallJoint *joint)
{
    joint->offset_a = glms_mat3_mulv(a->rotation, anchors->on_a);
    joint->offset_b = glms_mat3_mulv(b->rotation, anchors->on_b);
    vec3s anchor_a = glms_vec3_add(a->position, joint->offset_a);
    vec3s anchor_b = glms_vec3_add(b->position, joint->offset_b);
    joint->gap = glms_vec3_sub(anchor_b, anchor_a);
}

/* Apply the impulse with which b's anchor gets the target velocity relative to a's, and add it to the joint's
 * running total. */
void solve_ball_joint(HkBallJoint *joint, vec3s target_velocity, HkBody *a, HkBody *b)
{
    vec3s velocity_a = glms_vec3_add(a->velocity, glms_vec3_cross(a->angular_velocity, joint->offset_a));
    vec3s velocity_b = glms_vec3_add(b->velocity, glms_vec3_cross(b->angular_velocity, joint->offset_b));
    vec3s shortfall = glms_vec3_sub(target_velocity, glms_vec3_sub(velocity_b, velocity_a));

    /* A joint can push and pull in any direction, so nothing is clamped. */
    vec3s impulse = glms_mat3_mulv(joint->mass, shortfall);
    joint->impulse = glms_vec3_add(joint->impulse, impulse);
    apply_impulse_at(a, glms_vec3_negate(impulse), joint->offset_a);
    apply_impulse_at(b, impulse, joint->offset_b);
}
