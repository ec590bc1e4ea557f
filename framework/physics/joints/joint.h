/* Joints: ball joints, hinges, sliders, welds and wheels.
 *
 * Two free bodies can move relative to each other in six ways, and a joint takes some of those away. Every
 * kind is built from the same two parts: a point, which is a ball joint and takes away three at once, and
 * rows, which take away one each. Limits, motors, friction and springs are further rows on what is left free.
 *
 *                  point   locked rows that slide   locked rows that turn
 *     ball joint    yes
 *     hinge         yes                                       2
 *     weld          yes                                       3
 *     slider                         2                        3
 *     wheel                          2                        2
 *
 * Read joint_rows.c next, which lists a joint's rows, and then joint_passes.c, which solves them. */
#ifndef PHYSICS_JOINTS_JOINT_H
#define PHYSICS_JOINTS_JOINT_H

#include "physics/joints/link.h"
#include "physics/solver/row.h"
#include "physics/solver/solver.h"

typedef enum JointKind {
    JOINT_BALL,
    JOINT_HINGE,
    JOINT_SLIDER,
    JOINT_WELD,
    JOINT_WHEEL
} JointKind;

/* What a row does. This decides which hook gives its impulse. */
typedef enum RowRole {
    ROLE_LOCK,
    ROLE_SPRING,
    ROLE_MOTOR, /* friction is a motor whose target speed is 0 */
    ROLE_LIMIT
} RowRole;

typedef struct JointRow {
    RowRole role;
    bool slides;    /* it measures how b's anchor moves along `along`, and not how b turns about it */
    bool has_axis;  /* `axis` has been worked out, which a limit puts off until it is needed */
    vec3s along;    /* length 1 */
    float position; /* m or rad */
    float drift;    /* what must be added to its speed to get the true rate of change; see joint_arcs.c */
    union {
        struct {
            float lower, upper; /* of a limit */
        };
        struct {
            float target_speed, max_force; /* of a motor */
        };
    };
    HkAxis axis; /* what its impulse does to the bodies; see joint_decoupling.c */
} JointRow;

enum {
    MAX_JOINT_ROWS = 9 /* a slider's five locks, its spring, motor and friction, and its limit */
};

/* What the user has asked for. A max_force, friction or frequency of 0 is off, and so is an infinite limit.
 */
typedef struct JointSettings {
    float lower, upper; /* m or rad; for a ball joint, they limit its twist */
    float max_swing;    /* rad */
    float target_speed; /* m/s or rad/s */
    float max_force;    /* N or N m, of the motor */
    float friction;     /* N or N m */
    float rest;         /* m or rad, of the spring */
    float frequency;    /* Hz */
    float damping_ratio;
} JointSettings;

/* The joint as the solver sees it. It is worked out afresh in every substep. */
typedef struct JointConstraint {
    bool is_rough;   /* one of its bodies touches something, so it is solved with less care; see tuning.h */
    bool has_masses; /* hk_prepare_joint has run since it was measured */
    bool needs_checking; /* position correction has yet to look at it, or has moved one of its bodies since */
    float last_change;   /* m/s, how much the last pass that solved it changed; infinite before the first */
    float settled_speed; /* m/s, a change so small that it does not count */
    float strained_speed; /* m/s, a change so large that it calls for extra passes */
    Velocities solved[2]; /* of a and b, after that pass */
    vec3s aimed_spins[2]; /* rad/s, the spins of a and b from which the drifts were worked out */

    HkBallJoint point;     /* a slider or a wheel uses only its offsets and gap */
    vec3s target_velocity; /* m/s, of b's anchor relative to a's */
    int row_count;
    JointRow rows[MAX_JOINT_ROWS]; /* the locks come first */
} JointConstraint;

/* Where the bodies were when the joint was last measured. */
typedef struct JointPose {
    vec3s span;             /* m, from a's centre to b's */
    HkQuat orientations[2]; /* of a and b */
    float angle;            /* rad, of a hinge or a wheel */
    vec3s turns[2]; /* rad, axis times angle: for position correction, how far they have turned since */
} JointPose;

/* A joint's link ties it into the world's islands and handles. The rest is here, so that links stay small.
 * The passes read nothing before `a`. */
typedef struct Joint {
    int link_slot;
    HkAnchors anchors;
    HkHinge hinge;         /* for a ball joint, the axles are the centre of its cone and its limb */
    HkHingeFrame rail;     /* in a's own axes; a slider or a wheel travels along its axle */
    HkHingeFrame straight; /* a wheel's hinge.on_a without steering */
    JointSettings settings;

    float angle;                      /* rad, at the start of the last substep; it counts the whole turns */
    vec3s point_force;                /* N, in the last substep, for warm starting */
    float row_forces[MAX_JOINT_ROWS]; /* N or N m, likewise */
    float load;                       /* N, the size of its whole force in the last substep */
    vec3s lasting_force;              /* N, as much of that force on b as was not a sudden jerk */
    vec3s force;                      /* N, the mean force on b in the last step */
    vec3s torque;                     /* N m, likewise, about b's anchor */
    JointPose measured;

    Body *a;
    Body *b;
    JointKind kind;
    float size; /* m, the length that turns an error in an angle into a distance */
    HkSoftness softness;
    JointConstraint constraint;
} Joint;

typedef struct Joints {
    HkJointHooks hooks;
    ARRAY(Joint) all;
    ARRAY(Joint *) active; /* those whose bodies move in this substep; it always has room for all of them */
    ARRAY(Joint *) busy;   /* those that get extra passes; it has room for all of them too */
    ARRAY(int) busy_manifolds;        /* the contacts of their bodies */
    ARRAY(JointConstraint) set_aside; /* those of the active joints, during position correction */
    unsigned short pass;              /* counts the solver's passes, and wraps round */
} Joints;

/* True if one of the body's joints found work to do in the last two passes. */
static inline bool was_stirred(const Joints *joints, const Body *body)
{
    return !body->fixed && (unsigned short)(joints->pass - body->solver.stirred_in) < 2;
}

static inline bool is_either_stirred(const Joints *joints, const Body *a, const Body *b)
{
    return was_stirred(joints, a) || was_stirred(joints, b);
}

static inline bool has_point(const Joint *joint)
{
    return joint->kind != JOINT_SLIDER && joint->kind != JOINT_WHEEL;
}

/* Converts two directions from world axes to the body's own. */
static inline HkHingeFrame frame_in(const Body *body, vec3s axle, vec3s mark)
{
    return (HkHingeFrame){into_axes(&body->state.rotation, axle), into_axes(&body->state.rotation, mark)};
}

/* m/s, the velocity of b's anchor relative to a's, if the bodies have these velocities. */
ALWAYS_INLINE vec3s parting_velocity(const Joint *joint, Velocities a, Velocities b)
{
    const HkBallJoint *point = &joint->constraint.point;
    vec3s from_spins = glms_vec3_sub(glms_vec3_cross(b.angular, point->offset_b),
                                     glms_vec3_cross(a.angular, point->offset_a));
    return glms_vec3_add(glms_vec3_sub(b.linear, a.linear), from_spins);
}

ALWAYS_INLINE vec3s current_parting_velocity(const Joint *joint)
{
    return parting_velocity(joint, velocities_of(&joint->a->state), velocities_of(&joint->b->state));
}

/* m/s or rad/s, without its drift. */
ALWAYS_INLINE float row_speed(const Joint *joint, const JointRow *row)
{
    if (row->slides)
        return glms_vec3_dot(current_parting_velocity(joint), row->along);
    return distance_along(joint->a->state.angular_velocity, joint->b->state.angular_velocity, row->along);
}

ALWAYS_INLINE void give_impulse(const Joint *joint, JointRow *row, float impulse)
{
    apply_along_axis(&row->axis, impulse, &joint->a->state, &joint->b->state);
    row->axis.impulse += impulse;
}

/* joints.c. Call this once the link has been untied from its bodies. */
void hk_free_joint(HkWorld *world, const Link *link);

/* joint_rows.c. Works out the joint's anchors and rows for the bodies as they are now, with no impulses. */
void hk_measure_joint(const HkWorld *world, Joint *joint);
/* The position, speed and effective mass of the joint's travel, or else of its angle. It changes nothing. */
HkJointRow hk_read_joint(const HkWorld *world, const Joint *joint, bool travel);

/* joint_decoupling.c. Works out the effective masses of a joint that has been measured, except for its
 * limits.
 */
void hk_prepare_joint(const HkWorld *world, Joint *joint);
void hk_prepare_joint_row(const HkWorld *world, const Joint *joint, JointRow *row);

/* joint_arcs.c. Brings the target velocity and the drifts up to date with the bodies' spins. */
void hk_aim_joint(const HkWorld *world, Joint *joint);
/* 1/s^2, the square of how many substeps a second needs for this joint. */
float hk_joint_rate_squared(const Joint *joint);

/* joint_springs.c. Works out the softness of the joint's spring, or of all such springs on a body. */
void hk_tune_joint_spring(const HkWorld *world, Joint *joint);
void hk_tune_joint_springs_of(const HkWorld *world, const Body *body);
/* m or rad, the extension to give the hook for a spring's row. */
float hk_spring_row_position(const HkWorld *world, const Joint *joint, const JointRow *row);
/* J */
double hk_joint_spring_energy(const HkWorld *world, const Joint *joint);

/* joint_constraint.c. N s, all that the joint has given to b so far in this substep. */
vec3s hk_joint_impulse(const Joint *joint);

/* joint_passes.c */
Progress hk_solve_joints(HkWorld *world, int passes_left);

/* joint_correction.c */
void hk_correct_joints(HkWorld *world);

#endif
