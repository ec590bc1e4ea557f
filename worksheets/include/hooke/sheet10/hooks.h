/* The hooks of sheet 10: joints.
 *
 * Each comment says what a hook must achieve; the worksheet says how. A hook changes only what its comment
 * names, and keeps nothing between calls. It may call the hooks of sheets 1 to 8. The structs are described
 * in hooke/joint_types.h. */
#pragma once

#include <hooke/hooks.h>
#include <hooke/joint_types.h>

/* 10.1  assignments/sheet10/point_mass.c */
/* The matrix (1/kg) that turns an impulse at `offset` from the body's centre (m, world axes) into the change
 * in the velocity of that same point of the body. */
HK_HOOK mat3s point_inverse_mass_matrix(const HkBody *body, vec3s offset);
/* The effective mass matrix (kg) of a point of a and a point of b. It turns a change in the velocity of b's
 * point relative to a's into the impulse that causes it, if b gets that impulse and a gets the opposite. It
 * is all zeros if both bodies are fixed. */
HK_HOOK mat3s joint_mass_matrix(const HkBody *a, vec3s offset_a, const HkBody *b, vec3s offset_b);

/* 10.2  assignments/sheet10/ball_joint.c */
/* Sets the joint's two offsets and its gap, for the bodies as they are now. */
HK_HOOK void locate_ball_joint(const HkAnchors *anchors, const HkBody *a, const HkBody *b,
                               HkBallJoint *joint);
/* Changes the velocities and spins by the impulse with which b's anchor gets `target_velocity` (m/s) relative
 * to a's, and adds that impulse to the running total. The joint's offsets and mass are ready to use. */
HK_HOOK void solve_ball_joint(HkBallJoint *joint, vec3s target_velocity, HkBody *a, HkBody *b);

/* 10.3  assignments/sheet10/hinge.c */
/* Fills in the hinge's axes, in the world. For the tilts, take the shortest turn from a's axle to b's, and
 * write it as a vector along its axis whose length is the sine of its angle. Each tilt is the part of that
 * vector along one locked axis. */
HK_HOOK void find_hinge_axes(const HkHinge *hinge, const HkBody *a, const HkBody *b, HkHingeAxes *axes);
/* The angle (rad, from -pi to pi) from a's mark to b's, about a's axle by the right-hand rule. If the hinge
 * is tilted, the part of b's mark that lies along a's axle does not count. */
HK_HOOK float measure_hinge_angle(const HkHinge *hinge, const HkBody *a, const HkBody *b);

/* This and the other _row_impulse hooks return the impulse that the row should get now, on top of its running
 * total. The engine gives that impulse to the bodies and adds it to the total.
 *
 * A locked row gets `target_speed`, however hard it must be pushed or pulled. */
HK_HOOK float locked_row_impulse(const HkJointRow *row, float target_speed);

/* 10.4  assignments/sheet10/limit_motor.c */
/* Keeps the row between two stops, `lower` <= `upper`. In the next dt seconds it may move as far as a stop,
 * but no further. If it is beyond a stop already, it may not move further out, but it is not driven back. A
 * stop only pushes, so the new total is the smallest one that achieves this, which is often 0. */
HK_HOOK float limit_row_impulse(const HkJointRow *row, float lower, float upper, float dt);
/* Brings the row as near to `target_speed` as it can, while the total stays within what `max_force` (0 or
 * more) delivers in dt seconds, in either direction. */
HK_HOOK float motor_row_impulse(const HkJointRow *row, float target_speed, float max_force, float dt);

/* 10.5  assignments/sheet10/soft.c */
/* The spring and the damper on which `mass` (kg, 0 or more) has this damping ratio, and would oscillate at
 * `frequency` (Hz) if it had no damping. A damping ratio of 1 is just enough to prevent oscillation. */
HK_HOOK HkSoftness softness_from_frequency(float mass, float frequency, float damping_ratio);
/* The row hangs on a spring whose rest position is 0, and on a damper. The new total is the impulse that they
 * deliver in dt seconds, with the force that they have at the end of that time. By then the row has its new
 * speed, and has moved at that speed for dt seconds. */
HK_HOOK float soft_row_impulse(const HkJointRow *row, HkSoftness softness, float dt);

/* For a program that links these answers: `const HkJointHooks hooks = HK_LINKED_JOINT_HOOKS;` */
#define HK_LINKED_JOINT_HOOKS                                                                    \
    {                                                                                            \
        .joint_mass_matrix = joint_mass_matrix, .locate_ball_joint = locate_ball_joint,          \
        .solve_ball_joint = solve_ball_joint, .find_hinge_axes = find_hinge_axes,                \
        .measure_hinge_angle = measure_hinge_angle, .locked_row_impulse = locked_row_impulse,    \
        .limit_row_impulse = limit_row_impulse, .motor_row_impulse = motor_row_impulse,          \
        .softness_from_frequency = softness_from_frequency, .soft_row_impulse = soft_row_impulse \
    }
