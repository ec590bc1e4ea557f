/* Builds the gap and the change of velocity term by term. */
#include <hooke/sheet10/hooks.h>

void locate_ball_joint(const HkAnchors *anchors, const HkBody *a, const HkBody *b, HkBallJoint *joint)
{
    joint->offset_a = glms_mat3_mulv(a->rotation, anchors->on_a);
    joint->offset_b = glms_mat3_mulv(b->rotation, anchors->on_b);
    joint->gap = glms_vec3_add(b->position, joint->offset_b);
    joint->gap = glms_vec3_sub(joint->gap, a->position);
    joint->gap = glms_vec3_sub(joint->gap, joint->offset_a);
}

void solve_ball_joint(HkBallJoint *joint, vec3s target_velocity, HkBody *a, HkBody *b)
{
    vec3s Va = glms_vec3_add(a->velocity, glms_vec3_cross(a->angular_velocity, joint->offset_a));
    vec3s Vb = glms_vec3_add(b->velocity, glms_vec3_cross(b->angular_velocity, joint->offset_b));
    vec3s change = glms_vec3_add(glms_vec3_sub(target_velocity, Vb), Va);
    vec3s j = glms_mat3_mulv(joint->mass, change);
    joint->impulse = glms_vec3_add(joint->impulse, j);
    apply_impulse_at(b, j, joint->offset_b);
    apply_impulse_at(a, glms_vec3_negate(j), joint->offset_a);
}
