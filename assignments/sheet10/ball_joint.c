/* Task 10.2: the ball joint (worksheets/sheet10).
 * Look at scene 120; check with `./hooke check 10.2`.
 *
 * A ball joint keeps a point of one body on a point of another, as a shoulder does. With the matrix of task
 * 10.1, a single impulse gets all three directions right at once. This is called a block solve. */
#include <hooke/sheet10/hooks.h>

/* Set the joint's offset_a, offset_b and gap. Leave its mass and its impulse alone. */
void locate_ball_joint(const HkAnchors *anchors, const HkBody *a, const HkBody *b, HkBallJoint *joint)
{
    HK_TODO();
}

/* Apply the impulse with which b's anchor gets the target velocity relative to a's, and add it to the joint's
 * running total. */
void solve_ball_joint(HkBallJoint *joint, vec3s target_velocity, HkBody *a, HkBody *b)
{
    HK_TODO();
}
