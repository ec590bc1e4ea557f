/* Joints: ball joints, hinges, sliders, welds and wheels, with limits, motors, friction and springs.
 *
 * A joint is a kind of link, so hk_link_free, hk_link_is_valid and hk_link_set_collisions work on it, and it
 * is freed when either of its bodies is. Unlike those of other links, its two bodies do not collide at first.
 *
 * Put the bodies where they belong, and then join them. Points and directions are in world coordinates, and a
 * direction may have any length except 0. Angles and travels start at 0, and say how b has moved relative to
 * a. So let a be the frame, the chassis or the limb nearer to the body. See docs/joints.md. */
#ifndef HOOKE_JOINTS_H
#define HOOKE_JOINTS_H

#include <hooke/constraint.h>
#include <hooke/joint_types.h>

#pragma GCC visibility push(default)

/* The hooks of sheet 10 that the engine calls. hooke/sheet10/hooks.h describes them, and defines
 * HK_LINKED_JOINT_HOOKS to fill in this table. */
typedef struct HkJointHooks {
    mat3s (*joint_mass_matrix)(const HkBody *a, vec3s offset_a, const HkBody *b, vec3s offset_b);
    void (*locate_ball_joint)(const HkAnchors *anchors, const HkBody *a, const HkBody *b, HkBallJoint *joint);
    void (*solve_ball_joint)(HkBallJoint *joint, vec3s target_velocity, HkBody *a, HkBody *b);
    void (*find_hinge_axes)(const HkHinge *hinge, const HkBody *a, const HkBody *b, HkHingeAxes *axes);
    float (*measure_hinge_angle)(const HkHinge *hinge, const HkBody *a, const HkBody *b);
    float (*locked_row_impulse)(const HkJointRow *row, float target_speed);
    float (*limit_row_impulse)(const HkJointRow *row, float lower, float upper, float dt);
    float (*motor_row_impulse)(const HkJointRow *row, float target_speed, float max_force, float dt);
    HkSoftness (*softness_from_frequency)(float mass, float frequency, float damping_ratio);
    float (*soft_row_impulse)(const HkJointRow *row, HkSoftness softness, float dt);
} HkJointHooks;

/* Lets a world of sheet HK_LAST_SHEET have joints. It keeps a copy of `hooks`. A scene of sheet 10 need not
 * call this. */
bool hk_world_add_joint_hooks(HkWorld *world, const HkJointHooks *hooks);

/* The bodies share the point, and turn freely about it. */
HkLinkId hk_ball_joint_new(HkBodyId a, HkBodyId b, vec3s point);
/* The bodies turn only about the axis through the point. Angles go by the right-hand rule. */
HkLinkId hk_hinge_new(HkBodyId a, HkBodyId b, vec3s point, vec3s axis);
/* Body b moves only along the axis, which turns with a. Neither turns relative to the other. */
HkLinkId hk_slider_new(HkBodyId a, HkBodyId b, vec3s axis);
/* The bodies move as one. The point is where they are joined. */
HkLinkId hk_weld_new(HkBodyId a, HkBodyId b, vec3s point);
/* The wheel turns about the axle through its centre, and travels along `up` on a spring of 2 Hz with a
 * damping ratio of 0.7. A motor and friction act on its turning, and the spring and limits act on its travel.
 */
HkLinkId hk_wheel_joint_new(HkBodyId chassis, HkBodyId wheel, vec3s axle, vec3s up);

/* The next four are for hinges (rad, rad/s and N m), sliders (m, m/s and N) and wheels. */

/* Keeps the angle or the travel from `lower` to `upper`. -INFINITY or INFINITY removes that stop. */
bool hk_joint_set_limits(HkLinkId joint, float lower, float upper);
/* Drives toward `target_speed`, with a force or torque of at most `max_force`. 0 switches the motor off. */
bool hk_joint_set_motor(HkLinkId joint, float target_speed, float max_force);
/* Pulls toward the angle or travel `rest`. The frequency (Hz) is that of the two bodies alone, or for a wheel
 * that of the chassis on all its wheels. A frequency of 0 removes the spring. */
bool hk_joint_set_spring(HkLinkId joint, float rest, float frequency, float damping_ratio);
/* Resists motion with a force or torque of at most `max_force`. This works on a ball joint too. */
bool hk_joint_set_friction(HkLinkId joint, float max_force);

/* The limits of a ball joint. INFINITY removes either of them. */
typedef struct HkCone {
    vec3s limb;      /* the direction of body b that is limited, as it points now */
    vec3s centre;    /* the middle of the cone, which turns with a; all zeros means the same as `limb` */
    float max_swing; /* rad, above 0 and below pi: how far the limb may point away from the centre */
    float max_twist; /* rad, from 0 to below pi: how far b may turn about the limb, either way from now */
} HkCone;

bool hk_joint_set_cone(HkLinkId ball_joint, HkCone cone);
/* Turns a wheel's axle to `angle` (rad, from -pi/2 to pi/2) about its `up`, by the right-hand rule. */
bool hk_joint_set_steering(HkLinkId wheel_joint, float angle);

/* rad, of a hinge or a wheel. It counts whole turns, so it may pass pi. */
float hk_joint_angle(HkLinkId joint);
/* m, of a slider or a wheel. */
float hk_joint_travel(HkLinkId joint);
/* The speed that a motor would drive: rad/s for a hinge or a wheel, and m/s for a slider. */
float hk_joint_speed(HkLinkId joint);
/* What the joint did to b in the last step, including its limits, motor, friction and spring: the force (N)
 * at b's anchor, and the torque (N m) about that point. Body a got the opposite. */
vec3s hk_joint_force(HkLinkId joint);
vec3s hk_joint_torque(HkLinkId joint);

#pragma GCC visibility pop

#endif
