/* Turns the anchors with the quaternions, and changes the velocities and the spins by hand. */
#include <hooke/sheet10/hooks.h>

static vec3s turned(HkQuat q, vec3s v)
{
    vec3s u = {{q.x, q.y, q.z}};
    vec3s t = glms_vec3_scale(glms_vec3_cross(u, v), 2);
    return glms_vec3_add(glms_vec3_add(v, glms_vec3_scale(t, q.w)), glms_vec3_cross(u, t));
}

void locate_ball_joint(const HkAnchors *anchors, const HkBody *a, const HkBody *b, HkBallJoint *joint)
{
    joint->offset_a = turned(a->orientation, anchors->on_a);
    joint->offset_b = turned(b->orientation, anchors->on_b);
    joint->gap = glms_vec3_add(glms_vec3_sub(b->position, a->position),
                               glms_vec3_sub(joint->offset_b, joint->offset_a));
}

static void kick(HkBody *body, vec3s r, vec3s j, float sign)
{
    vec3s spin = glms_mat3_mulv(body->inverse_inertia, glms_vec3_cross(r, j));
    for (int i = 0; i < 3; i++) {
        body->velocity.raw[i] += sign * body->inverse_mass * j.raw[i];
        body->angular_velocity.raw[i] += sign * spin.raw[i];
    }
}

void solve_ball_joint(HkBallJoint *joint, vec3s target_velocity, HkBody *a, HkBody *b)
{
    vec3s error = glms_vec3_sub(glms_vec3_sub(b->velocity, a->velocity), target_velocity);
    error = glms_vec3_add(error, glms_vec3_cross(b->angular_velocity, joint->offset_b));
    error = glms_vec3_add(error, glms_vec3_cross(joint->offset_a, a->angular_velocity));
    vec3s on_a = glms_mat3_mulv(joint->mass, error);
    kick(a, joint->offset_a, on_a, 1);
    kick(b, joint->offset_b, on_a, -1);
    joint->impulse = glms_vec3_sub(joint->impulse, on_a);
}
