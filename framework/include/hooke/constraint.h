/* Constraints: the links between two bodies (springs, ropes and rods), and the plane joint.
 *
 * You refer to a link by an id, just as you do to a body. A link is freed when either of its bodies is.
 * Linked bodies still collide with each other, unless hk_link_set_collisions says otherwise. If a function's
 * comment names a sheet, the function is refused in a world that belongs to an earlier sheet. */
#ifndef HOOKE_CONSTRAINT_H
#define HOOKE_CONSTRAINT_H

#include <hooke/body.h>

#pragma GCC visibility push(default)

typedef struct HkLinkId {
    HkWorld *world;
    int slot; /* where the world stores it; reused after the link is freed */
    int id;   /* 1, 2, 3, ... in order of creation, and never reused */
} HkLinkId;

/* Sheet 3. Each of these joins the two centres. A rope can only pull, while a rod can also push. A spring
 * that is too stiff or too strongly damped for the step is still made, but a warning gives the limit. */
HkLinkId hk_spring_new(HkBodyId a, HkBodyId b, HkSpring spring);
HkLinkId hk_rope_new(HkBodyId a, HkBodyId b, float length);
HkLinkId hk_rod_new(HkBodyId a, HkBodyId b, float length);
/* Sheet 6. Ties the link to these points instead of the centres. */
bool hk_link_set_anchors(HkLinkId link, HkAnchors anchors);
/* Sets the length (m) of a rope or a rod, or the rest length of a spring. */
bool hk_link_set_length(HkLinkId link, float length);
/* Returns how hard (N) a rope or rod pulled in the last step, or a spring pulls now. A push is negative. */
float hk_link_tension(HkLinkId link);
bool hk_link_free(HkLinkId link);
/* True if the link still exists. It never produces a message. */
bool hk_link_is_valid(HkLinkId link);

/* Sheet 6. Applies the forces and torques of a spring between two anchors, for the next step only. */
bool hk_apply_damped_spring(HkBodyId a, HkBodyId b, HkSpring spring, HkAnchors anchors);

typedef enum HkMotorKind {
    HK_MOTOR_X,
    HK_MOTOR_Y,
    HK_MOTOR_ANGLE
} HkMotorKind;

/* Sheet 8. From the next step on, holds the body in the plane z = 0, turning only about z and without
 * tilt. Its three motors start switched off. */
bool hk_plane_joint_add(HkBodyId body);
bool hk_plane_joint_remove(HkBodyId body);
/* Makes a motor drive toward `target_speed` (m/s or rad/s), with a force or torque of at most `max_force`
 * (N or N m). A max_force of 0 switches the motor off. */
bool hk_plane_joint_set_motor(HkBodyId body, HkMotorKind motor, float target_speed, float max_force);

#pragma GCC visibility pop

#endif
