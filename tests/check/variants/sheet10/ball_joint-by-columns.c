/* Goes through the matrices column by column, and gives the bodies three impulses, one for each. */
#include <hooke/sheet10/hooks.h>

void locate_ball_joint(const HkAnchors *anchors, const HkBody *a, const HkBody *b, HkBallJoint *joint)
{
    vec3s ra = glms_vec3_zero(), rb = glms_vec3_zero();
    for (int i = 0; i < 3; i++) {
        ra = glms_vec3_add(ra, glms_vec3_scale(a->rotation.col[i], anchors->on_a.raw[i]));
        rb = glms_vec3_add(rb, glms_vec3_scale(b->rotation.col[i], anchors->on_b.raw[i]));
    }
    for (int i = 0; i < 3; i++)
        joint->gap.raw[i] = b->position.raw[i] + rb.raw[i] - a->position.raw[i] - ra.raw[i];
    joint->offset_a = ra;
    joint->offset_b = rb;
}

static vec3s velocity_at(const HkBody *body, vec3s r)
{
    return glms_vec3_sub(body->velocity, glms_vec3_cross(r, body->angular_velocity));
}

void solve_ball_joint(HkBallJoint *joint, vec3s target_velocity, HkBody *a, HkBody *b)
{
    vec3s wanted = glms_vec3_add(target_velocity, velocity_at(a, joint->offset_a));
    wanted = glms_vec3_sub(wanted, velocity_at(b, joint->offset_b));
    for (int i = 0; i < 3; i++) {
        vec3s j = glms_vec3_scale(joint->mass.col[i], wanted.raw[i]);
        apply_impulse_at(b, j, joint->offset_b);
        apply_impulse_at(a, glms_vec3_scale(j, -1), joint->offset_a);
        joint->impulse = glms_vec3_add(j, joint->impulse);
    }
}
