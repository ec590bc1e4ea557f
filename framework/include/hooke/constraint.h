/* Constraints: the links between two bodies (springs, ropes and rods), and the plane joint.
 *
 * A link is known by an id, as a body is, and is freed with either of its bodies. Linked bodies still
 * collide. A call marked with a sheet is refused in a world of an earlier one. */
#ifndef HOOKE_CONSTRAINT_H
#define HOOKE_CONSTRAINT_H

#include <hooke/body.h>

#pragma GCC visibility push(default)

typedef struct HkLinkId {
    HkWorld *world;
    int slot; /* where the world keeps it; used again after the link is freed */
    int id;   /* 1, 2, 3, ... in order of making, never used again */
} HkLinkId;

/* Sheet 3. Each joins the two centres. A rope only pulls; a rod pushes too. A spring that is too stiff or
 * too strongly damped for the step is made all the same, with a warning that gives the limit. */
HkLinkId hk_spring_new(HkBodyId a, HkBodyId b, HkSpring spring);
HkLinkId hk_rope_new(HkBodyId a, HkBodyId b, float length);
HkLinkId hk_rod_new(HkBodyId a, HkBodyId b, float length);
/* Sheet 6. Ties the link to these points in place of the centres. */
bool hk_link_set_anchors(HkLinkId link, HkAnchors anchors);
/* m, of a rope or a rod, or the rest length of a spring. */
bool hk_link_set_length(HkLinkId link, float length);
/* N, how hard a rope or rod pulled in the last step, or a spring pulls now; negative for a push. */
float hk_link_tension(HkLinkId link);
bool hk_link_free(HkLinkId link);
/* Leaves no message. */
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
/* Drives toward a speed (m/s or rad/s) with at most a force or torque (N or N m); 0 switches it off. */
bool hk_plane_joint_set_motor(HkBodyId body, HkMotorKind motor, float target_speed, float max_force);

#pragma GCC visibility pop

#endif
